//! What the command writes, and the care that nothing is lost by it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::input::protected;
use crate::exit::Failure;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Standard output without the standard library's line buffer, which would search every block.
pub(crate) fn standard_output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(File::from(descriptor));
    }
    Box::new(io::stdout().lock())
}

/// A file that a user asked for.
pub(crate) struct Output {
    path: PathBuf,
    place: Place,
}

enum Place {
    StandardOutput,
    StandardError,
    /// A device, a pipe or an open descriptor, which is only added to.
    Stream,
    /// With all links followed.
    File(PathBuf),
}

impl Output {
    /// Refuses a path that leads to an input, so call it once the inputs are open.
    pub(crate) fn new(path: &Path) -> Result<Self, Failure> {
        let existing =
            (path != "-" && path.is_file()).then(|| Handle::from_path(path).ok()).flatten();
        if let Some((input, _)) =
            protected().iter().find(|input| Some(&input.1) == existing.as_ref())
        {
            let path = path.display();
            return Err(Failure::Other(format!(
                "{path}: to write it would overwrite {input}, which is an input"
            )));
        }
        let is = |stream: io::Result<Handle>| existing.is_some() && stream.ok() == existing;
        let place = if path == "-" || is(Handle::stdout()) {
            Place::StandardOutput
        } else if is(Handle::stderr()) {
            Place::StandardError
        } else if (path.exists() && !path.is_file()) || links(path).any(|link| is_descriptor(&link))
        {
            Place::Stream
        } else {
            Place::File(link_target(path).map_err(|error| cannot_write(path, error))?)
        };
        Ok(Self { path: path.into(), place })
    }

    /// A command's outputs, of which no two may be one. `is_json` claims standard output too.
    pub(crate) fn all<const N: usize>(
        paths: [&Option<PathBuf>; N],
        is_json: bool,
    ) -> Result<[Option<Self>; N], Failure> {
        let mut all = [const { None::<Self> }; N];
        for (index, path) in paths.into_iter().enumerate() {
            let Some(output) = path.as_deref().map(Self::new).transpose()? else { continue };
            let clashes = |other: &Self| match (&output.place, &other.place) {
                (Place::File(a), Place::File(b)) => a == b,
                _ => output.is_dash() && other.is_dash(),
            };
            if all.iter().flatten().any(clashes) || (is_json && output.is_dash()) {
                return Err(Failure::Other(format!(
                    "{}: two outputs cannot both go there",
                    output.path.display()
                )));
            }
            all[index] = Some(output);
        }
        Ok(all)
    }

    /// Where the usual answer goes: to standard error, if `-` has taken standard output.
    pub(crate) fn rest<'a, const N: usize>(
        outputs: [&Option<Self>; N],
        out: &'a mut impl Write,
    ) -> BufWriter<Box<dyn Write + 'a>> {
        let is_taken = outputs.into_iter().flatten().any(Self::is_dash);
        BufWriter::with_capacity(
            1 << 16,
            if is_taken { Box::new(io::stderr()) } else { Box::new(out) },
        )
    }

    fn is_dash(&self) -> bool {
        self.path == Path::new("-")
    }

    /// A file is written whole or not at all, so that a failure spares what was there.
    pub(crate) fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let attempt = || match &self.place {
            Place::StandardOutput => write(&mut standard_output()),
            Place::StandardError => write(&mut io::stderr()),
            Place::Stream => write(&mut File::options().append(true).open(&self.path)?),
            Place::File(target) => {
                let mut draft = tempfile::Builder::new()
                    .make_in(folder_of(target), |draft| File::create_new(draft))?;
                if target.exists() {
                    // A rename would not ask whether the file may be written.
                    inherit(
                        draft.as_file(),
                        &File::options().append(true).open(target)?.metadata()?,
                    )?;
                }
                write(draft.as_file_mut())?;
                draft.persist(target)?;
                Ok(())
            }
        };
        match attempt() {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(cannot_write(&self.path, error))
            }
            _ => Ok(()),
        }
    }
}

/// Gives a draft the owner and the permissions of the file that it will replace.
pub(crate) fn inherit(draft: &File, old: &std::fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only to a group of one's own may others.
        let _ = fchown(draft, Some(old.uid()), None);
        let _ = fchown(draft, None, Some(old.gid()));
    }
    draft.set_permissions(old.permissions())
}

/// The path, and each that it leads on to, with their folders resolved.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let resolved = |path: PathBuf| match (folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) if !path.as_os_str().as_encoded_bytes().ends_with(b"/") => {
            folder.join(name)
        }
        _ => path,
    };
    let next = move |path: &PathBuf| Some(resolved(folder_of(path).join(path.read_link().ok()?)));
    std::iter::successors(Some(resolved(path.into())), next).take(MOST_LINKS)
}

/// Where a path leads, whether or not anything is there yet.
pub(crate) fn link_target(path: &Path) -> io::Result<PathBuf> {
    let last = links(path).last().filter(|last| !last.is_symlink());
    last.ok_or_else(|| io::Error::other("its links lead in a circle"))
}

fn is_descriptor(path: &Path) -> bool {
    folder_of(path).ends_with("fd") && (path.starts_with("/dev") || path.starts_with("/proc"))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."))
}

pub(crate) fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::Other(format!("{}: cannot write it: {error}", path.display()))
}
