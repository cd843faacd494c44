//! JSON whose shape is not known in advance.

use super::{Error, FromJson, Parser, ToJson, Token};
use std::fmt;

/// Any JSON value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Bool(bool),
    /// As it was written, so that no digit is lost.
    Number(String),
    String(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// The member of an object that is called `name`. O(members).
    pub fn get(&self, name: &str) -> Option<&Value> {
        match self {
            Value::Object(members) => members.iter().find(|m| m.0 == name).map(|m| &m.1),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Value::Number(text) => text.parse().ok(),
            _ => None,
        }
    }

    pub fn as_array(&self) -> Option<&[Value]> {
        match self {
            Value::Array(items) => Some(items),
            _ => None,
        }
    }
}

impl FromJson for Value {
    fn from_json(parser: &mut Parser) -> Result<Self, Error> {
        if parser.skip(b'[') {
            return parser.items(b']', Parser::read).map(Value::Array);
        }
        if parser.skip(b'{') {
            return parser.items(b'}', member).map(Value::Object);
        }
        parser.expect("a value", |token| match token {
            Token::Null => Some(Value::Null),
            Token::Bool(value) => Some(Value::Bool(value)),
            Token::Number(text) => Some(Value::Number(text.into())),
            Token::String(text) => Some(Value::String(text.into())),
            Token::Symbol(_) | Token::End => None,
        })
    }
}

fn member(parser: &mut Parser) -> Result<(String, Value), Error> {
    let name = parser.read()?;
    parser.expect_symbol("a colon", b':')?;
    Ok((name, parser.read()?))
}

impl ToJson for Value {
    fn to_json(&self, text: &mut String) {
        match self {
            Value::Null => text.push_str("null"),
            Value::Bool(value) => value.to_json(text),
            Value::Number(number) => text.push_str(number),
            Value::String(string) => string.to_json(text),
            Value::Array(items) => items.to_json(text),
            Value::Object(members) => {
                text.push('{');
                for (index, (name, value)) in members.iter().enumerate() {
                    if index > 0 {
                        text.push(',');
                    }
                    name.to_json(text);
                    text.push(':');
                    value.to_json(text);
                }
                text.push('}');
            }
        }
    }
}

impl std::str::FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        super::parse(text)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&super::to_string(self))
    }
}
