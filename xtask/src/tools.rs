//! Outside tools: finding them, and installing those that can be into the ignored `.tools/`.

use crate::error::{bail, Result};
use crate::process;
use crate::workspace::{Lock, Workspace};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const EQUIP_VERSION: &str = "0.20.1";
const WASM: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has the wasm32 std.
const CONDA_RUST: &str = "1.96.0";

pub struct Tools<'a> {
    workspace: &'a Workspace,
    /// Told before anything is installed.
    announce: fn(String),
}

impl<'a> Tools<'a> {
    pub fn new(workspace: &'a Workspace, announce: fn(String)) -> Self {
        Self { workspace, announce }
    }

    /// `.tools/PACKAGE/bin/PROGRAM`, if it is there.
    pub fn installed(&self, package: &str, program: &str) -> Option<PathBuf> {
        Some(self.folder(package).join("bin").join(format!("{program}{EXE_SUFFIX}")))
            .filter(|path| path.is_file())
    }

    fn folder(&self, package: &str) -> PathBuf {
        self.workspace.root.join(".tools").join(package)
    }

    pub fn cargo_equip(&self) -> Result<PathBuf> {
        if on_path("rustup").is_none() {
            bail!("cargo-equip needs `rustup` on PATH\nInstall Rust with rustup.");
        }
        let find =
            || on_path("cargo-equip").or_else(|| self.installed("cargo-equip", "cargo-equip"));
        let found = self.find_or_install(&find, &|| {
            (self.announce)(format!("Installing cargo-equip {EQUIP_VERSION} into .tools/. This happens once and takes a few minutes."));
            let mut cargo = process::cargo();
            cargo.args(["install", "cargo-equip", "--locked", "--version", EQUIP_VERSION, "--root"]);
            // Or cargo would tell the user to put it there.
            let path = std::env::var_os("PATH").unwrap_or_default();
            let folders = std::env::split_paths(&path).chain([self.folder("cargo-equip").join("bin")]);
            cargo.env("PATH", std::env::join_paths(folders).unwrap_or_else(|_| path.clone()));
            let _ = process::status(cargo.arg(self.folder("cargo-equip")).stdout(std::io::stderr()));
        })?;
        let Some(found) = found else {
            let lacks_openssl =
                process::answer(Command::new("pkg-config").args(["--exists", "openssl"])).is_none();
            let cause = match cfg!(target_os = "linux") && lacks_openssl {
                true => "pkg-config or OpenSSL's headers are missing",
                false => "cargo says why above; it needs the network and a C compiler",
            };
            bail!(
                "cannot install cargo-equip: {cause}\n\
                 Debian, Ubuntu: sudo apt install build-essential pkg-config libssl-dev\n\
                 Fedora: sudo dnf install gcc pkgconf openssl-devel\n\
                 macOS: brew install pkgconf openssl"
            );
        };
        Ok(found)
    }

    pub fn node(&self) -> Result<PathBuf> {
        let Some(node) = on_path("node") else {
            bail!(
                "a Programmers submission is tested under Node, and `node` is not on PATH\n\
                 Install Node.js 12 or later: `sudo apt install nodejs`, `brew install node`\n\
                 or `winget install OpenJS.NodeJS`."
            );
        };
        Ok(node)
    }

    /// A rustc that has the standard library for `target`.
    pub fn compiler_for(&self, target: &str) -> Option<PathBuf> {
        let has_target = |rustc: &PathBuf| {
            let libraries = process::answer(Command::new(rustc).args([
                "--print=target-libdir",
                "--target",
                target,
            ]));
            libraries.is_some_and(|folder| Path::new(&folder).is_dir())
        };
        on_path("rustc").into_iter().chain(self.installed("rust", "rustc")).find(has_target)
    }

    pub fn wasm_compiler(&self) -> Result<PathBuf> {
        let find = || self.compiler_for(WASM);
        let found = self.find_or_install(&find, &|| {
            self.rustup(["target", "add", WASM]);
            if find().is_none() && on_path("micromamba").is_some() {
                self.install_conda_rust();
            }
        })?;
        let Some(found) = found else {
            bail!("Rust's WebAssembly target is missing and could not be installed\nRun `rustup target add {WASM}`, or install micromamba and try again.");
        };
        Ok(found)
    }

    /// Has rustup add something. Behind a firewall it can hang, so it gets limited time.
    pub fn rustup(&self, args: [&str; 3]) {
        (self.announce)(format!("Running `rustup {}`.", args.join(" ")));
        let mut rustup = Command::new("rustup");
        rustup.args(args).stdin(Stdio::null()).stdout(std::io::stderr());
        let patience = process::Limits::new(Duration::from_secs(120), 1 << 30);
        let _ = process::run_limited(&mut rustup, patience);
    }

    fn install_conda_rust(&self) {
        (self.announce)(format!(
            "Installing Rust {CONDA_RUST} for WebAssembly from conda-forge into .tools/."
        ));
        let version = process::answer(Command::new("rustc").arg("-vV")).unwrap_or_default();
        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        let mut micromamba = Command::new("micromamba");
        micromamba.args([
            "create",
            "--yes",
            "--quiet",
            "--no-deps",
            "--channel",
            "conda-forge",
            "--prefix",
        ]);
        micromamba.arg(self.folder("rust")).stdout(std::io::stderr());
        let packages = ["rust".into(), format!("rust-std-{host}"), format!("rust-std-{WASM}")];
        let _ = process::status(
            micromamba.args(packages.map(|package| format!("{package}={CONDA_RUST}"))),
        );
    }

    fn find_or_install(
        &self,
        find: &dyn Fn() -> Option<PathBuf>,
        install: &dyn Fn(),
    ) -> Result<Option<PathBuf>> {
        if let Some(found) = find() {
            return Ok(Some(found));
        }
        let _lock = self.workspace.lock(Lock::Installing)?;
        // Another command may have installed it while this one waited.
        Ok(find().or_else(|| {
            install();
            find()
        }))
    }
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    let mut candidates =
        std::env::split_paths(&folders).map(|folder| folder.join(format!("{program}{EXE_SUFFIX}")));
    std::path::absolute(candidates.find(|path| path.is_file())?).ok()
}
