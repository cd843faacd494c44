use crate::cli::{Args, Command, Opt};
use crate::clipboard::{self, Form};
use crate::error::{bail, Context, Result, Status};
use crate::import::{self, encoding, store, url, Statement};
use crate::workspace::{files, ProblemId, Workspace};
use crate::{keyboard, report};
use std::ffi::OsStr;
use std::io::IsTerminal;
use std::path::Path;

pub const FORCE: Opt = Opt {
    name: "--force",
    value: None,
    help: "Replace stored samples that differ from the page's",
};

pub const COMMAND: Command = Command {
    name: "paste",
    operands: &["[ID]", "[FILE]"],
    options: &[FORCE],
    summary: "Import samples and limits from a copied problem page",
    details: "Select all on a BOJ or Programmers page, copy, and run this. FILE may be a saved\n\
              page, text or Markdown; `-` is stdin. Without ID, the id comes from the page.\n\
              Creates the solution if there is none, and never overwrites what is yours.",
    run,
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let (given, file) = match &args.operands[..] {
        [] => (None, None),
        [word] if is_file(word) => (None, Some(word)),
        [word, file @ ..] => (Some(url::id_from(&word.to_string_lossy())?), file.first()),
    };
    let statement = match file {
        Some(file) if file == "-" => {
            import::parse(&keyboard::read_all("Paste the problem's page.")?)?
        }
        Some(file) => import::parse(&read_file(Path::new(file))?)?,
        None => read_clipboard()?,
    };
    let id = match store::choose_id(&statement, given)? {
        Some(id) => id,
        None => ask_for_id(&statement)?,
    };
    let stored = store::store(workspace, id, &statement, args.has(&FORCE))?;
    report::import::imported(workspace, &statement, &stored);
    Ok(Status::Passed)
}

fn is_file(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    word == "-" || word.contains(['.', '/', '\\']) && !url::is_url(&word)
}

fn read_file(path: &Path) -> Result<String> {
    let bytes = encoding::read_capped(files::open(path)?);
    encoding::decode(&bytes.context(format_args!("cannot read {}", path.display()))?)
}

/// The HTML form comes first, since only it tells a sample from its explanation.
fn read_clipboard() -> Result<Statement> {
    let read = |form| clipboard::read(form).map(|bytes| import::parse(&encoding::decode(&bytes)?));
    if let Some(Ok(statement)) = read(Form::Html) {
        return Ok(statement);
    }
    read(Form::Text).unwrap_or_else(|| {
        let text = keyboard::read_all("There is no clipboard to read, so paste the page here.")?;
        if text.is_empty() && !std::io::stdin().is_terminal() {
            bail!("there is no clipboard to read, and nothing on stdin\nGive a saved page, or install xclip or wl-clipboard.");
        }
        import::parse(&text)
    })
}

fn ask_for_id(statement: &Statement) -> Result<ProblemId> {
    let answer = keyboard::ask("The paste does not say which problem it is. Its number or URL?");
    let given = answer.as_deref().map(url::id_from).transpose()?;
    match store::choose_id(statement, given)? {
        Some(id) => Ok(id),
        None => bail!("the paste does not say which problem it is\nGive its id, the number in its URL: `just paste ID [FILE]`."),
    }
}
