//! Files that are written together: none takes its place until all are on the disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::exit::Failure;
use crate::files::{cannot_write, folder_of, inherit, link_target};

#[derive(Default)]
pub(super) struct Package(Vec<Entry>);

struct Entry {
    name: String,
    text: String,
    is_script: bool,
}

impl Package {
    pub(super) fn add(&mut self, name: String, text: String) {
        self.0.push(Entry { name, text, is_script: false });
    }

    pub(super) fn add_script(&mut self, name: String, text: String) {
        self.0.push(Entry { name, text, is_script: true });
    }

    pub(super) fn write(&self, root: &Path, may_replace: bool) -> Result<(), Failure> {
        for path in self.0.iter().map(|entry| root.join(&entry.name)) {
            let why = match path.symlink_metadata() {
                Ok(_) if path.is_dir() => "it is a folder",
                Ok(_) if path.exists() && !path.is_file() => "it is a device or a pipe",
                Ok(_) if !may_replace => "it exists; --force replaces it",
                _ => continue,
            };
            return Err(Failure::Other(format!("{}: {why}. Nothing was written.", path.display())));
        }
        let mut made = Vec::new();
        let written = self.put_in_place(root, may_replace, &mut made);
        if written.is_err() {
            // Only empty folders go.
            made.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        }
        written
    }

    fn put_in_place(
        &self,
        root: &Path,
        may_replace: bool,
        made: &mut Vec<PathBuf>,
    ) -> Result<(), Failure> {
        let mut drafts = Vec::new();
        for entry in &self.0 {
            let path = root.join(&entry.name);
            let folder = folder_of(&path);
            make_folder(folder, made).map_err(|error| cannot_write(folder, error))?;
            let draft =
                link_target(&path).and_then(|target| Ok((entry.draft_for(&target)?, target)));
            drafts.push(draft.map_err(|error| cannot_write(&path, error))?);
        }
        drafts.into_iter().try_for_each(|(draft, path)| {
            let placed =
                if may_replace { draft.persist(&path) } else { draft.persist_noclobber(&path) };
            placed.map_err(|error| cannot_write(&path, error.into()))
        })
    }
}

fn make_folder(folder: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|folder| *folder != "" && !folder.exists());
    made.extend(missing.collect::<Vec<_>>().into_iter().rev().map(PathBuf::from));
    fs::create_dir_all(folder)
}

impl Entry {
    fn draft_for(&self, target: &Path) -> io::Result<TempPath> {
        let mut options = File::options();
        options.write(true).create_new(true);
        if self.is_script {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        let mut draft =
            tempfile::Builder::new().make_in(folder_of(target), |draft| options.open(draft))?;
        if let Ok(old) = target.metadata() {
            inherit(draft.as_file(), &old)?;
        }
        draft.as_file_mut().write_all(self.text.as_bytes())?;
        Ok(draft.into_temp_path())
    }
}
