//! Chooses the instruction set, once a call.

use fearless_simd::Level;

/// An instruction set that the kernels are compiled for.
///
/// Every kernel uses the best one that the processor has; without `std`, the best one that the
/// build's target features promise. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// AVX-512 with VBMI: Ice Lake, Zen 4 and later.
    Avx512,
    /// AVX2 with BMI2.
    Avx2,
    /// NEON on 64-bit Arm.
    Neon,
    /// Plain Rust.
    Portable,
}

#[cfg(feature = "std")]
std::thread_local! {
    static FORCED: core::cell::Cell<Option<Backend>> = const { core::cell::Cell::new(None) };
}

#[inline]
pub(super) fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

impl Backend {
    /// The back ends that can run here, best first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable];
        all.into_iter().filter(|backend| backend.is_available())
    }

    /// The back end that kernels use on this thread.
    pub fn current() -> Self {
        #[cfg(feature = "std")]
        if let Some(forced) = FORCED.get() {
            return forced;
        }
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// Runs `work` with this back end in use on this thread, to test or time it.
    ///
    /// # Panics
    ///
    /// If it is not [available](Self::available).
    #[cfg(feature = "std")]
    pub fn force<R>(self, work: impl FnOnce() -> R) -> R {
        struct Restore(Option<Backend>);
        impl Drop for Restore {
            fn drop(&mut self) {
                FORCED.set(self.0);
            }
        }
        assert!(self.is_available(), "this processor cannot run {self:?}");
        let _restore = Restore(FORCED.replace(Some(self)));
        work()
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => level().as_avx512().is_some(),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => level().as_avx2().is_some(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => level().as_neon().is_some(),
            _ => self == Self::Portable,
        }
    }
}

/// Evaluates `$body` with `$simd` bound to the current back end's token, in a function compiled for
/// its instructions. Whatever the body calls with the token must be `#[inline(always)]`.
macro_rules! dispatch {
    ($simd:ident => $body:expr) => {{
        use $crate::bitpack::backend::{Backend, level};
        match (Backend::current(), level()) {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Backend::Avx512, level) => dispatch!(@run level.as_avx512(), $simd, $body),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            (Backend::Avx2, level) => dispatch!(@run level.as_avx2(), $simd, $body),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Backend::Neon, level) => dispatch!(@run level.as_neon(), $simd, $body),
            _ => {
                // Out of line, so that its stack frame is not every call's.
                #[inline(never)]
                fn portable<R>(body: impl FnOnce(fearless_simd::Fallback) -> R) -> R {
                    body(fearless_simd::Fallback::new())
                }
                portable(|$simd| $body)
            }
        }
    }};
    (@run $token:expr, $simd:ident, $body:expr) => {{
        let $simd = $token.expect("the current back end is available");
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || {
            $crate::hint::align_stack();
            $body
        })
    }};
}
pub(super) use dispatch;
