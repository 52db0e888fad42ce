//! Keeps the programs that are measured to some of the machine's cores, where the system can.

#[cfg(target_os = "linux")]
pub(super) use self::linux::Confinement;

#[cfg(target_os = "linux")]
mod linux {
    use std::io;

    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    /// While it lives, this thread and the processes that it starts have only so many cores.
    pub(in crate::bench) struct Confinement(CpuSet);

    impl Confinement {
        pub(in crate::bench) fn to(cores: usize) -> io::Result<Self> {
            let (allowed, mut chosen) = (sched_getaffinity(None)?, CpuSet::new());
            let available = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
            available.take(cores).for_each(|core| chosen.set(core));
            sched_setaffinity(None, &chosen)?;
            Ok(Self(allowed))
        }
    }

    impl Drop for Confinement {
        fn drop(&mut self) {
            sched_setaffinity(None, &self.0).expect("these cores were allowed before");
        }
    }
}

/// Elsewhere, each program is only told how many threads to use.
#[cfg(not(target_os = "linux"))]
pub(super) struct Confinement;

#[cfg(not(target_os = "linux"))]
impl Confinement {
    pub(super) fn to(_cores: usize) -> std::io::Result<Self> {
        Ok(Self)
    }
}
