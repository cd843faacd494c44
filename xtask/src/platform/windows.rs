//! Windows.

use super::Usage;
use std::ffi::c_void;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

type Handle = *mut c_void;

pub const PYTHON: &str = "python";

/// A program's stack is fixed when it is linked. This reserves 1 GiB, of which only what is
/// touched counts as memory.
pub const STACK_LINK_FLAGS: &[&str] = if cfg!(target_env = "msvc") {
    &["-Clink-arg=/STACK:1073741824"]
} else {
    &["-Clink-arg=-Wl,--stack,1073741824"]
};

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
extern "system" {
    fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn GetProcessTimes(
        process: Handle,
        start: *mut u64,
        end: *mut u64,
        kernel: *mut u64,
        user: *mut u64,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: Handle, counters: *mut MemoryCounters, size: u32) -> i32;
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn TerminateJobObject(job: Handle, code: u32) -> i32;
}

/// Nothing to prepare: [`Family::of`] puts the child in a job.
pub fn isolate(_: &mut Command) {}

/// Nothing to prepare: see [`STACK_LINK_FLAGS`].
pub fn allow_stack(_: &mut Command, _: u64) {}

pub fn inherit_stack(_: u64) {}

/// A child and its descendants.
#[derive(Clone)]
pub struct Family {
    job: Option<Arc<OwnedHandle>>,
    leader: Option<Arc<OwnedHandle>>,
}

impl Family {
    pub fn of(child: &Child) -> Self {
        // SAFETY: null asks for an unnamed job with default attributes.
        let job = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
        let job = OwnedHandle::try_from(job).ok();
        if let Some(job) = &job {
            // SAFETY: both handles are open.
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        }
        let leader = child.as_handle().try_clone_to_owned().ok();
        Self { job: job.map(Arc::new), leader: leader.map(Arc::new) }
    }

    pub fn kill(&self) {
        if let Some(job) = &self.job {
            // SAFETY: the handle is open.
            unsafe { TerminateJobObject(job.as_raw_handle(), 1) };
        }
    }

    /// Waits for the leader.
    pub fn wait(&self, child: &mut Child) -> io::Result<(ExitStatus, Usage)> {
        Ok((child.wait()?, self.usage().ok_or_else(io::Error::last_os_error)?))
    }

    /// What the leader has used so far.
    pub fn usage(&self) -> Option<Usage> {
        let process = self.leader.as_ref()?.as_raw_handle();
        let [mut start, mut end, mut kernel, mut user] = [0; 4];
        let mut counters = MemoryCounters::default();
        // SAFETY: the handle is open, and each pointer is to a live value of the size expected.
        let found = unsafe {
            GetProcessTimes(process, &mut start, &mut end, &mut kernel, &mut user) != 0
                && K32GetProcessMemoryInfo(
                    process,
                    &mut counters,
                    size_of::<MemoryCounters>() as u32,
                ) != 0
        };
        let cpu = Duration::from_nanos((kernel + user) * 100);
        found.then_some(Usage { cpu, memory: counters.peak_working_set as u64 })
    }
}

/// In words, what ended a process that did not exit by itself.
pub fn crash_name(status: ExitStatus) -> Option<String> {
    Some(match status.code()? as u32 {
        0xc000_0005 => "an invalid memory access".into(),
        0xc000_001d => "an illegal instruction".into(),
        0xc000_00fd => "a stack overflow".into(),
        0xc000_0409 => "an abort".into(),
        other @ 0xc000_0000..=0xcfff_ffff => format!("exception {other:#x}"),
        _ => return None,
    })
}

/// Calls `handler` on a thread of its own upon Ctrl-C, or when the console closes.
pub fn on_interrupt(handler: fn()) {
    static HANDLER: OnceLock<fn()> = OnceLock::new();
    extern "system" fn handle(_: u32) -> i32 {
        HANDLER.get().map(|handler| handler()).is_some().into()
    }

    HANDLER.get_or_init(|| handler);
    // SAFETY: `handle` has a handler's signature and lives as long as the program.
    unsafe { SetConsoleCtrlHandler(handle, 1) };
}

/// A copy, since cargo could not replace the program while a link to it runs.
pub fn duplicate_program(from: &Path, to: &Path) -> io::Result<()> {
    std::fs::copy(from, to).map(drop)
}
