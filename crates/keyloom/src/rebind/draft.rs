//! Replaces a file in one step, by way of a draft beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// The next content of a file. A file has only one draft, so whoever holds it is the only one saving, and a draft
/// that a killed program left is used up by the next save.
pub(super) struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
    is_published: bool,
}

impl Draft {
    /// Waits until nobody else is saving to `path`.
    pub fn open(path: &Path) -> io::Result<Self> {
        let target = follow_links(path)?;
        check_writable(&target)?;
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
        }
        let path = target.with_added_extension("tmp");
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            // Some network drives have no locks, and a save there should still work.
            _ = file.lock();
            // Whoever had the lock before may have renamed or removed what was opened.
            if is_at(&file, &path)? {
                return Ok(Self { file, path, target, is_published: false });
            }
        }
    }

    /// The file that it will replace, which is no link.
    pub fn target(&self) -> &Path {
        &self.target
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.file.set_len(0)?;
        fill(&mut self.file, text.as_bytes(), &self.target)
    }

    /// Copies the target to the first free one of `NAME.1.bak`, `NAME.2.bak` and so on, unless one has it already.
    pub fn back_up_target(&self) -> io::Result<()> {
        let content = fs::read(&self.target)?;
        let mut number = 1_u64;
        loop {
            let path = self.target.with_added_extension(format!("{number}.bak"));
            match File::create_new(&path) {
                Ok(mut file) => {
                    return fill(&mut file, &content, &self.target).inspect_err(|_| _ = fs::remove_file(path));
                }
                Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
                Err(_) if fs::read(&path).is_ok_and(|kept| kept == content) => return Ok(()),
                Err(_) => number += 1,
            }
        }
    }

    pub fn publish(mut self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)?;
        self.is_published = true;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if !self.is_published {
            _ = fs::remove_file(&self.path);
        }
    }
}

/// Writes through to the disk, with the permissions of the file at `like`.
fn fill(file: &mut File, content: &[u8], like: &Path) -> io::Result<()> {
    if let Ok(original) = fs::metadata(like) {
        file.set_permissions(original.permissions())?;
    }
    file.write_all(content)?;
    file.sync_all()
}

fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    match Handle::from_path(path) {
        Ok(there) => Ok(there == Handle::from_file(file.try_clone()?)?),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target.pop();
        target.push(next);
    }
    Err(io::Error::new(ErrorKind::InvalidInput, format!("`{}` is a link that leads in a circle", path.display())))
}

/// A rename asks only the folder for permission, so the file's own must be asked for here.
fn check_writable(path: &Path) -> io::Result<()> {
    let refuse = |kind, why| Err(io::Error::new(kind, format!("`{}` {why}, so it was not replaced", path.display())));
    let Ok(metadata) = fs::metadata(path) else { return Ok(()) };
    if !metadata.is_file() {
        return refuse(ErrorKind::InvalidData, "is not an ordinary file");
    }
    let is_denied = || File::options().write(true).open(path).is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
    if metadata.permissions().readonly() || is_denied() {
        return refuse(ErrorKind::PermissionDenied, "is read-only");
    }
    Ok(())
}
