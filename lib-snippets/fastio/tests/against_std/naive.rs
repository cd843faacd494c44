//! What the scanner promises, written plainly over the whole input.

pub struct Naive {
    text: Vec<u8>,
    next: usize,
}

impl Naive {
    pub fn new(text: &[u8]) -> Self {
        let mut text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).to_vec();
        if text.last().is_some_and(|&last| last != b'\n') {
            text.push(b'\n');
        }
        Self { text, next: 0 }
    }

    pub fn token(&mut self) -> Option<&[u8]> {
        self.skip_separators()?;
        self.until(|byte| byte <= b' ')
    }

    pub fn parse<T: std::str::FromStr>(&mut self) -> Option<T> {
        std::str::from_utf8(self.token()?).ok()?.parse().ok()
    }

    pub fn char(&mut self) -> Option<char> {
        self.skip_separators()?;
        let rest = &self.text[self.next..];
        let text = (1..=4).find_map(|len| std::str::from_utf8(rest.get(..len)?).ok())?;
        self.next += text.len();
        text.chars().next()
    }

    pub fn line(&mut self) -> Option<String> {
        let whole = self.next == 0 || self.text[self.next - 1] == b'\n';
        let line = String::from_utf8(self.until(|byte| byte == b'\n')?.to_vec()).ok()?;
        let line = line.strip_suffix('\r').unwrap_or(&line);
        match line.trim_start_matches(|c| c <= ' ') {
            _ if whole => Some(line.into()),
            "" => self.line(),
            rest => Some(rest.into()),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.next == self.text.len()
    }

    fn skip_separators(&mut self) -> Option<()> {
        while *self.text.get(self.next)? <= b' ' {
            self.next += 1;
        }
        Some(())
    }

    fn until(&mut self, is_end: impl Fn(u8) -> bool) -> Option<&[u8]> {
        let rest = &self.text[self.next..];
        let len = rest.iter().position(|&byte| is_end(byte))?;
        self.next += len + 1;
        Some(&rest[..len])
    }
}
