//! Reading files as editors save them, and writing them so that nothing is lost.

use crate::cleanup::{self, Guard};
use crate::error::{bail, Context, Result};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

/// The most that [`read_text`] takes: it is for sources and settings, not for cases.
const MAX_TEXT: u64 = 16 << 20;

pub fn open(path: &Path) -> Result<File> {
    File::open(path).context(format_args!("cannot read {}", path.display()))
}

/// For scratch files. The user's go through [`write`].
pub fn create(path: &Path) -> Result<File> {
    // ext4 writes a truncated file to disk when it is closed, which takes longer than a small run.
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let _ = fs::remove_file(path);
    }
    File::create(path).context(format_args!("cannot write {}", path.display()))
}

pub fn modified(path: &Path) -> Option<std::time::SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

pub fn create_parent(path: &Path) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).context(format_args!("cannot create {}", folder.display()))
}

/// The text of a file, cleaned as by [`copy_clean`].
pub fn read_text(path: &Path) -> Result<String> {
    let (file, mut bytes) = (open(path)?, Vec::new());
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_TEXT) {
        bail!("{} is larger than {} MiB\nIs it the right file?", path.display(), MAX_TEXT >> 20);
    }
    clean(BufReader::new(file), &mut bytes)
        .context(format_args!("cannot read {}", path.display()))?;
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text),
        Err(_) => bail!("{} is not UTF-8 (is it CP949?)\nSave it as UTF-8.", path.display()),
    }
}

/// Copies text without what an editor may have added: a BOM, UTF-16, CRLF.
pub fn copy_clean(from: &Path, to: &Path) -> Result<()> {
    // Writing over the last copy is much quicker than making a file for each case.
    let file = File::options().write(true).create(true).truncate(false).open(to);
    let mut writer = BufWriter::new(file.context(format_args!("cannot write {}", to.display()))?);
    let copied = clean(BufReader::new(open(from)?), &mut writer)
        .and_then(|()| writer.stream_position())
        .and_then(|len| writer.get_ref().set_len(len));
    copied.context(format_args!("cannot copy {}", from.display()))
}

fn clean(mut reader: impl BufRead, writer: &mut dyn Write) -> io::Result<()> {
    let mut held_return = false;
    let mut put = |chunk: &[u8]| -> io::Result<()> {
        if !held_return && !chunk.contains(&b'\r') {
            return writer.write_all(chunk);
        }
        // Between two pieces stood a CR. The empty chunk marks the end, where a last CR goes.
        for (index, piece) in chunk.split(|&byte| byte == b'\r').enumerate() {
            held_return |= index > 0;
            if let Some(&first) = piece.first() {
                if std::mem::take(&mut held_return) && first != b'\n' {
                    writer.write_all(b"\n")?;
                }
                writer.write_all(piece)?;
            }
        }
        if chunk.is_empty() {
            writer.write_all(b"\n")?;
        }
        Ok(())
    };
    let utf16: Option<fn([u8; 2]) -> u16> = match reader.fill_buf()? {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    };
    if let Some(unit) = utf16 {
        let mut bytes = Read::bytes(&mut reader).map_while(io::Result::ok);
        let units = std::iter::from_fn(|| Some(unit([bytes.next()?, bytes.next()?])));
        for c in char::decode_utf16(units).skip(1) {
            put(c.map_err(io::Error::other)?.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
    } else if reader.fill_buf()?.starts_with("\u{feff}".as_bytes()) {
        reader.consume(3);
    }
    loop {
        let chunk = reader.fill_buf()?;
        put(chunk)?;
        match chunk.len() {
            0 => return Ok(()),
            len => reader.consume(len),
        }
    }
}

/// Writes or replaces a file in one step, creating its folder.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    create_parent(path)?;
    let draft = path.with_file_name(format!(".{}.tmp", unique_name()));
    cleanup::uninterrupted(|| {
        let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    })
    .context(format_args!("cannot write {}", path.display()))
}

/// The names in `folder`, with numbers in natural order: 2 before 10. None if it is missing.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.context(format_args!("cannot list {}", folder.display()))?,
    };
    let mut names: Vec<_> =
        entries.flatten().map(|e| e.file_name().to_string_lossy().into_owned()).collect();
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// `name` without its extension, and with every number padded to one width.
fn natural_key(name: &str) -> Vec<u8> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut key = Vec::new();
    for run in stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 20usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

/// Every file at or below `path`, but for hidden ones.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    let names = names_in(path).unwrap_or_default();
    names
        .iter()
        .filter(|name| !name.starts_with('.'))
        .flat_map(|name| files_under(&path.join(name)))
        .collect()
}

fn unique_name() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// A folder that is removed when this is dropped, or on Ctrl-C.
pub struct Scratch {
    pub path: PathBuf,
    _guard: Guard,
}

impl Scratch {
    pub fn inside(parent: &Path) -> Result<Self> {
        let path = parent.join(unique_name());
        let doomed = path.clone();
        let guard = Guard::new(move || drop(fs::remove_dir_all(doomed)));
        // A command that was killed outright may have left one of this name.
        let _ = fs::remove_dir_all(&path);
        cleanup::uninterrupted(|| create_parent(&path.join("any")))?;
        Ok(Self { path, _guard: guard })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }
}

#[test]
fn cleaning_does_not_depend_on_how_the_text_is_cut() {
    let mut rng = rng::Rng::new(1);
    for _ in 0..3_000 {
        let text: String =
            (0..rng.below(12)).map(|_| *rng.pick(&['a', '가', ' ', '\r', '\n'])).collect();
        let mut expected = text.clone();
        while expected.contains("\r\r") {
            expected = expected.replace("\r\r", "\r");
        }
        let expected = expected.replace("\r\n", "\n").replace('\r', "\n");
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for saved in [
            text.into_bytes(),
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let mut cleaned = Vec::new();
            clean(BufReader::with_capacity(3 + rng.below(4), &saved[..]), &mut cleaned).unwrap();
            assert_eq!(String::from_utf8(cleaned).unwrap(), expected, "{saved:?}");
        }
    }
}
