//! Windows has no file modes. A file has a list of who may use it, which it inherits from its folder unless it is given one.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::FromRawHandle;
use std::path::Path;
use std::ptr::{null_mut, without_provenance_mut};

use windows_sys::Win32::Foundation::{GENERIC_WRITE, HANDLE, INVALID_HANDLE_VALUE, LocalFree};
use windows_sys::Win32::Security::Authorization::{
    ConvertSidToStringSidW, ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetFileSecurityW, GetTokenInformation, SECURITY_ATTRIBUTES, SetFileSecurityW,
    TOKEN_USER, TokenUser,
};
use windows_sys::Win32::Storage::FileSystem::{
    CREATE_NEW, CreateFileW, FILE_ATTRIBUTE_NORMAL, FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_SHARE_WRITE,
};
use windows_sys::core::BOOL;

/// What `GetCurrentProcessToken` gives. That is an inline function, which no library exports.
const PROCESS_TOKEN: HANDLE = without_provenance_mut(-4_isize as usize);

/// Makes a file and opens it for writing. It fails if the file exists.
pub(crate) fn create(path: &Path) -> io::Result<File> {
    // Nothing is inherited. The system and the administrators keep their access, as root does on Unix.
    let list = format!("D:P(A;;FA;;;{})(A;;FA;;;SY)(A;;FA;;;BA)\0", current_user()?);
    let (list, path) = (list.encode_utf16().collect::<Vec<_>>(), long_form(path)?);
    let mut descriptor = Allocated(null_mut());
    // SAFETY: both texts end in a zero, the descriptor outlives the calls, and nobody else has the new handle.
    unsafe {
        checked(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            list.as_ptr(),
            SDDL_REVISION_1,
            &mut descriptor.0,
            null_mut(),
        ))?;
        let security = SECURITY_ATTRIBUTES {
            nLength: size_of::<SECURITY_ATTRIBUTES>() as u32,
            lpSecurityDescriptor: descriptor.0,
            bInheritHandle: 0,
        };
        let sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
        let file = CreateFileW(
            path.as_ptr(),
            GENERIC_WRITE,
            sharing,
            &security,
            CREATE_NEW,
            FILE_ATTRIBUTE_NORMAL,
            null_mut(),
        );
        if file == INVALID_HANDLE_VALUE { Err(io::Error::last_os_error()) } else { Ok(File::from_raw_handle(file)) }
    }
}

/// Lets just those use `to` who may use `from`.
pub(crate) fn copy_access(from: &Path, to: &Path) -> io::Result<()> {
    let (from, to) = (long_form(from)?, long_form(to)?);
    // A list has at most 64 KiB, and its descriptor a short header.
    let mut room = vec![0_u64; 9 << 10];
    let (size, descriptor) = (size_of_val(&room[..]) as u32, room.as_mut_ptr().cast());
    // SAFETY: both paths end in a zero, and the descriptor has `size` bytes.
    unsafe {
        checked(GetFileSecurityW(from.as_ptr(), DACL_SECURITY_INFORMATION, descriptor, size, &mut 0))?;
        checked(SetFileSecurityW(to.as_ptr(), DACL_SECURITY_INFORMATION, descriptor))
    }
}

/// The id of the process's user, such as `S-1-5-21-…`.
fn current_user() -> io::Result<String> {
    // A `TOKEN_USER`, and after it the id that it points to, of at most 68 bytes.
    let mut room = [0_u64; 16];
    let (size, user) = (size_of_val(&room) as u32, room.as_mut_ptr().cast::<TOKEN_USER>());
    let mut text = null_mut();
    // SAFETY: `user` has `size` bytes and is read once it is filled. The text ends in a zero.
    unsafe {
        checked(GetTokenInformation(PROCESS_TOKEN, TokenUser, user.cast(), size, &mut 0))?;
        checked(ConvertSidToStringSidW((*user).User.Sid, &mut text))?;
        let _allocated = Allocated(text.cast());
        let units: Vec<u16> = (0..).map(|at| *text.add(at)).take_while(|unit| *unit != 0).collect();
        Ok(String::from_utf16_lossy(&units))
    }
}

/// A path as the system takes it. With its folder in canonical form, it may have more than 260 characters.
fn long_form(path: &Path) -> io::Result<Vec<u16>> {
    let path = std::path::absolute(path)?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidFilename)?;
    let units: Vec<u16> = folder.canonicalize()?.join(name).as_os_str().encode_wide().collect();
    if units.contains(&0) { Err(io::ErrorKind::InvalidFilename.into()) } else { Ok([units, vec![0]].concat()) }
}

fn checked(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Memory that a system call allocated for its caller.
struct Allocated(*mut c_void);

impl Drop for Allocated {
    fn drop(&mut self) {
        // SAFETY: it is null, or came from `LocalAlloc` and is no longer used.
        unsafe { LocalFree(self.0) };
    }
}
