//! The zip that a service's data export comes in, and the files that its conversations refer to.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use turnstore::{Error, Result};
use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

use super::files::io_error;

/// `conversations.json`, or one of the numbered files that a large export is split into.
pub(crate) fn is_conversations_file(name: &str) -> bool {
    let number = name.strip_prefix("conversations").and_then(|rest| rest.strip_suffix(".json"));
    number.is_some_and(|number| number.trim_start_matches(['-', '_']).bytes().all(|byte| byte.is_ascii_digit()))
}

pub(crate) fn is_zip(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).map_err(io_error)?;
    Ok(start == b"PK\x03\x04")
}

pub(crate) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    path: PathBuf,
    /// Set for an archive that was inside another.
    _copy: Option<tempfile::TempPath>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let zip = ZipArchive::new(BufReader::new(File::open(path).map_err(io_error)?)).map_err(failure)?;
        Ok(Self { zip, path: path.to_owned(), _copy: None })
    }

    /// The full names of the members whose own name, in lower case, is wanted.
    pub fn members(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let names = self.zip.file_names().filter(|name| is_wanted(&file_name(name).to_lowercase()));
        let mut names: Vec<String> = names.map(String::from).collect();
        names.sort();
        names
    }

    /// A member's bytes, and how many there are.
    pub fn read(&mut self, name: &str) -> Result<(impl Read + use<'_>, u64)> {
        let member = self.zip.by_name(name).map_err(failure)?;
        let size = member.size();
        Ok((member, size))
    }

    /// The names of the archives within it that hold conversations. Some exports come in parts.
    pub fn parts(&self) -> Vec<String> {
        self.members(|name| name.starts_with("conversations") && name.ends_with(".zip"))
    }

    pub fn open_part(&mut self, name: &str) -> Result<Self> {
        let mut copy = tempfile::NamedTempFile::new().map_err(io_error)?;
        io::copy(&mut self.read(name)?.0, &mut copy).and_then(|_| copy.rewind()).map_err(io_error)?;
        let copy = copy.into_temp_path();
        let opened = Self::open(&copy)?;
        Ok(Self { _copy: Some(copy), ..opened })
    }

    pub fn attachments(&self) -> Result<Attachments> {
        let names = self.members(is_attachment).into_iter().map(|name| (file_name(&name).to_owned(), name));
        Ok(Attachments::Zip(Box::new(Self::open(&self.path)?), names.collect()))
    }
}

/// The files of an export, by their names. A name begins with the id by which a message refers to the file.
pub(crate) enum Attachments {
    Zip(Box<Archive>, BTreeMap<String, String>),
    /// The folder, and its files once they are needed.
    Folder(PathBuf, Option<BTreeMap<String, PathBuf>>),
}

impl Attachments {
    pub fn beside(file: &Path) -> Self {
        Self::Folder(file.parent().unwrap_or(file).to_owned(), None)
    }

    /// The bytes of a file, unless it is missing, unreadable or longer than `most`.
    pub fn read(&mut self, id: &str, most: usize) -> Option<Vec<u8>> {
        let reader: Box<dyn Read + '_> = match self {
            Self::Zip(archive, names) => Box::new(archive.read(named(names, id)?).ok()?.0),
            Self::Folder(folder, files) => {
                Box::new(File::open(named(files.get_or_insert_with(|| files_in(folder)), id)?).ok()?)
            }
        };
        let mut bytes = Vec::new();
        reader.take(most as u64 + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() <= most).then_some(bytes)
    }
}

fn named<'a, T>(files: &'a BTreeMap<String, T>, id: &str) -> Option<&'a T> {
    let (name, file) = files.range(id.to_owned()..).next()?;
    (!name.strip_prefix(id)?.starts_with(char::is_alphanumeric)).then_some(file)
}

fn files_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let files = WalkDir::new(folder).max_depth(2).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let named = files.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.into_path()));
    named.filter(|(name, _)| is_attachment(name)).collect()
}

fn is_attachment(name: &str) -> bool {
    name.starts_with("file-") || name.starts_with("file_")
}

fn file_name(member: &str) -> &str {
    member.rsplit(['/', '\\']).next().unwrap_or(member)
}

fn failure(error: ZipError) -> Error {
    Error::invalid(format!("the zip cannot be read, and may have been cut short while it was downloaded: {error}"))
}
