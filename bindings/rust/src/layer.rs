//! Calls to the C layer. The crate's safety rests on each caller passing what `layer/names.h` lists,
//! and on the size of a result, which is checked here.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int, c_void, CStr};
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ptr::{from_ref, null, null_mut};

use crate::{Error, ErrorKind, Format};

include!(concat!(env!("OUT_DIR"), "/layer.rs"));

unsafe extern "C" {
    safe fn bilin_format_name(format: c_int) -> *const c_char;
    #[cfg(any(feature = "bls12_381", feature = "rand_core"))]
    fn bilin_wipe(secret: *mut c_void, length: usize);
}

/// A type that C may write.
///
/// # Safety
/// It has no padding, and any bytes are a value of it.
pub unsafe trait Plain: Copy + Send + Sync + 'static {}

// SAFETY: these are integers, and arrays of them.
unsafe impl Plain for u8 {}
unsafe impl Plain for u32 {}
unsafe impl Plain for u64 {}
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// `bilin_span`
#[repr(C)]
pub struct Span<'a>(*const c_void, usize, PhantomData<&'a [u8]>);

pub fn span<T: ?Sized>(value: &T) -> Span<'_> {
    Span(from_ref(value).cast(), size_of_val(value), PhantomData)
}

/// `layer_call`
#[repr(C)]
pub struct Call {
    part: usize,
    function: usize,
    threads: usize,
    arguments: *const c_void,
    result: *mut c_void,
    result_size: usize,
    scratch: *mut c_void,
    scratch_size: usize,
    fault: usize,
    cause: *const c_char,
}

pub type Entry = unsafe extern "C" fn(*mut Call) -> c_int;

/// A part of a curve.
#[derive(Clone, Copy)]
pub struct Part(pub Entry, pub Name);

const OK: c_int = 0;
const NO_ROOM: c_int = ErrorKind::Buffer as c_int;

impl Part {
    /// Runs a function, if there is room. `call` then says what it needs.
    #[inline]
    fn start(self, function: Name, arguments: &[Span], result: *mut c_void, room: usize) -> (Call, c_int) {
        let mut call = Call {
            part: self.1 as usize,
            function: function as usize,
            threads: 1,
            arguments: arguments.as_ptr().cast(),
            result,
            result_size: room,
            scratch: null_mut(),
            scratch_size: 0,
            fault: 0,
            cause: null(),
        };
        // SAFETY: the layer writes no more than the room that it is given.
        let status = unsafe { self.0(&mut call) };
        (call, status)
    }

    /// Runs it again if it lacked room. The result now has what it asked for.
    #[inline]
    fn finish(self, call: &mut Call, mut status: c_int) -> Result<(), Error> {
        if status == NO_ROOM {
            let mut scratch = Vec::<u64>::with_capacity(call.scratch_size.div_ceil(8));
            call.scratch = scratch.as_mut_ptr().cast();
            // SAFETY: as above.
            status = unsafe { self.0(call) };
        }
        if status == OK {
            Ok(())
        } else {
            Err(failure(call, status))
        }
    }

    /// A function whose result is one value.
    #[inline]
    pub fn try_get<T: Plain>(self, function: Name, arguments: &[Span]) -> Result<T, Error> {
        let mut result = MaybeUninit::<T>::uninit();
        let (mut call, status) = self.start(function, arguments, result.as_mut_ptr().cast(), size_of::<T>());
        assert_eq!(call.result_size, size_of::<T>(), "bilin's C and Rust differ on a size");
        self.finish(&mut call, status)?;
        // SAFETY: the layer has written all of it.
        Ok(unsafe { result.assume_init() })
    }

    /// One that cannot fail.
    #[inline]
    pub fn get<T: Plain>(self, function: Name, arguments: &[Span]) -> T {
        sure(self.try_get(function, arguments))
    }

    pub fn verdict(self, function: Name, arguments: &[Span]) -> bool {
        self.get::<u8>(function, arguments) == 1
    }

    /// A function whose result is an array.
    pub fn try_list<T: Plain>(self, function: Name, arguments: &[Span]) -> Result<Vec<T>, Error> {
        let (mut call, status) = self.start(function, arguments, null_mut(), 0);
        let count = call.result_size.div_ceil(size_of::<T>());
        let mut result = Vec::<T>::with_capacity(count);
        // SAFETY: it has that capacity, and zeros are a value of a plain type.
        unsafe {
            result.as_mut_ptr().write_bytes(0, count);
            result.set_len(count);
        }
        call.result = result.as_mut_ptr().cast();
        self.finish(&mut call, status)?;
        result.truncate(call.result_size.div_ceil(size_of::<T>()));
        Ok(result)
    }
}

#[cold]
fn failure(call: &Call, status: c_int) -> Error {
    let kind = ErrorKind::ALL.iter().find(|&&kind| kind as c_int == status);
    // SAFETY: after a failure, the cause is a string constant.
    let cause = unsafe { text(call.cause) };
    let reads_lines = call.function == Name::Load as usize;
    Error {
        kind: *kind.unwrap_or(&ErrorKind::Argument),
        cause,
        index: call.fault.checked_sub(1).filter(|_| !reads_lines),
        line: Some(call.fault).filter(|&line| reads_lines && line > 0),
    }
}

/// The result of a call whose arguments' types rule out failure.
#[inline]
pub fn sure<T>(result: Result<T, Error>) -> T {
    result.expect("bilin refused a valid call")
}

/// # Safety
/// `string` is a C string that is never freed.
unsafe fn text(string: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(string) }.to_str().unwrap_or_default()
}

pub fn format_name(format: Format) -> &'static str {
    // SAFETY: every format has a name, which is a constant.
    unsafe { text(bilin_format_name(format as c_int)) }
}

#[cfg(any(feature = "bls12_381", feature = "rand_core"))]
pub fn wipe<T: Plain>(secret: &mut [T]) {
    // SAFETY: zeros are a value of a plain type.
    unsafe { bilin_wipe(secret.as_mut_ptr().cast(), size_of_val(secret)) }
}

/// Messages as the layer takes them: all their bytes, and their lengths.
pub fn join<M: AsRef<[u8]>>(messages: impl IntoIterator<Item = M>) -> (Vec<u8>, Vec<u64>) {
    let (mut bytes, mut lengths) = (Vec::new(), Vec::new());
    for message in messages {
        let message = message.as_ref();
        bytes.extend_from_slice(message);
        lengths.push(message.len() as u64);
    }
    (bytes, lengths)
}
