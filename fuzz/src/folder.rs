//! A folder of files as one input. Each file follows a line `==> name <==`, as `head` prints them.

use std::fs;
use std::io::Write;
use std::path::{Component, Path};

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use turnstore::Profile;
use walkdir::WalkDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::engine::pick;
use crate::{check, choices, damage, replace};

const BEFORE_NAME: &[u8] = b"\n==> ";
const AFTER_NAME: &[u8] = b" <==\n";
/// The files whose names begin so go into an archive.
pub const ARCHIVE: &str = "export.zip/";

pub struct Folder(pub Vec<(String, Vec<u8>)>);

impl Folder {
    /// The files under a path, but for those that say what a sample holds.
    pub fn read(root: impl AsRef<Path>) -> Self {
        let paths = WalkDir::new(&root).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
        let paths = paths.filter(|path| path.is_file() && !path.ends_with("messages.json"));
        let name = |path: &Path| path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        Self(paths.map(|path| (name(&path), fs::read(path).unwrap())).collect())
    }

    pub fn of(name: &str, content: &str) -> Self {
        Self(vec![(name.to_owned(), content.into())])
    }

    pub fn pack(&self) -> Vec<u8> {
        let packed = self.0.iter().map(|(name, content)| [BEFORE_NAME, name.as_bytes(), AFTER_NAME, content].concat());
        packed.collect::<Vec<_>>().concat()
    }

    /// Gives nothing if a name could lead out of the folder.
    fn unpack(input: &[u8]) -> Option<Self> {
        let (mut files, mut rest) = (Vec::new(), input.strip_prefix(BEFORE_NAME));
        while let Some(packed) = rest {
            let (name, after) = split_at(packed, AFTER_NAME)?;
            let next = split_at(after, BEFORE_NAME);
            let name = str::from_utf8(name).ok()?;
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_))).then_some(())?;
            files.push((name.to_owned(), next.map_or(after, |(content, _)| content).to_vec()));
            rest = next.map(|(_, rest)| rest);
        }
        (!files.is_empty()).then_some(Self(files))
    }

    fn write(&self, root: &Path) -> std::io::Result<()> {
        let mut archive = None;
        for (name, content) in &self.0 {
            if let Some(member) = name.strip_prefix(ARCHIVE) {
                let create = || ZipWriter::new(fs::File::create(root.join(ARCHIVE.trim_end_matches('/'))).unwrap());
                let archive = archive.get_or_insert_with(create);
                archive.start_file(member, SimpleFileOptions::default())?;
                archive.write_all(content)?;
            } else {
                fs::create_dir_all(root.join(name).parent().unwrap())?;
                fs::write(root.join(name), content)?;
            }
        }
        archive.map(ZipWriter::finish).transpose()?;
        Ok(())
    }
}

fn split_at<'a>(bytes: &'a [u8], mark: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let at = memchr::memmem::find(bytes, mark)?;
    Some((&bytes[..at], &bytes[at + mark.len()..]))
}

/// Writes an input's files and checks their import.
pub fn import(input: &[u8]) {
    let root = tempfile::tempdir().unwrap();
    if Folder::unpack(input).is_some_and(|folder| folder.write(root.path()).is_ok()) {
        check::imports_soundly(root.path(), *pick(&mut choices(input), Profile::ALL));
    }
}

/// Changes one file: its records, rows or columns, or at times its bytes.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let Some(mut folder) = Folder::unpack(&data[..size]) else { return size.min(max_size) };
    let mut random = Rng::with_seed(seed.into());
    let at = random.usize(..folder.0.len());
    let content = &mut folder.0[at].1;
    if random.u8(..5) == 0 {
        let (size, room) = (content.len(), content.len() + 64);
        content.resize(room, 0);
        let size = fuzzer_mutate(content, size, room);
        content.truncate(size);
    } else {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("file");
        fs::write(&path, &content).unwrap();
        (0..random.usize(1..4)).for_each(|_| damage::damage(&path, &mut random));
        *content = fs::read(path).unwrap();
    }
    replace(data, size, max_size, &folder.pack())
}
