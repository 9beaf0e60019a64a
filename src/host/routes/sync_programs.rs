//! Where Dropbox and its like keep the folders that they sync, on each system.

use std::path::{Path, PathBuf};

use crate::host::files;

/// In the user's folder. At work the name has the firm's in it: "OneDrive - Firm", "Dropbox (Firm)" or "Firm Dropbox".
const AT_HOME: [&str; 7] =
    ["Dropbox", "Google Drive", "My Drive", "iCloudDrive", "Nextcloud", "OneDrive", "Syncthing"];
/// Syncthing 1 made this folder. Syncthing 2 makes none, but puts its marker in each folder that it syncs.
const SYNCTHING: &str = "Sync";
const SYNCTHING_MARKER: &str = ".stfolder";
const ICLOUD_ON_A_MAC: &str = "Library/Mobile Documents/com~apple~CloudDocs";
/// It has a folder for each account, such as "OneDrive-Personal" or "GoogleDrive-ADDRESS".
const OTHERS_ON_A_MAC: &str = "Library/CloudStorage";
/// On Windows these say where OneDrive is, even if it has been moved to another disk.
const ONEDRIVE_VARIABLES: [&str; 3] = ["OneDrive", "OneDriveConsumer", "OneDriveCommercial"];
/// Google Drive takes this letter unless it is told otherwise. To try the others would wake every network drive.
const GOOGLE_ON_WINDOWS: &str = r"G:\My Drive";

/// The folders with "fogpost" in their name that such a program seems to sync.
pub fn offered() -> Vec<PathBuf> {
    let elsewhere = ONEDRIVE_VARIABLES.into_iter().filter_map(std::env::var_os).map(PathBuf::from);
    let elsewhere =
        elsewhere.chain([GOOGLE_ON_WINDOWS.into()]).filter(|root| cfg!(windows) && root.is_absolute());
    let mut folders: Vec<_> = elsewhere.flat_map(|root| inside(&root)).filter(|it| is_named(it)).collect();
    folders.extend(std::env::home_dir().iter().flat_map(|user| offered_to(user)));
    folders
}

fn offered_to(user: &Path) -> Vec<PathBuf> {
    let at_home = inside(user);
    let is_a_root =
        |folder: &&PathBuf| name(folder) == SYNCTHING || AT_HOME.iter().any(|it| name(folder).contains(it));
    // Google's folder holds "My Drive", in the user's language.
    let accounts = inside(&user.join(OTHERS_ON_A_MAC))
        .into_iter()
        .flat_map(|it| if name(&it).starts_with("GoogleDrive-") { inside(&it) } else { vec![it] });
    let google = inside(&user.join("Google Drive")).into_iter().filter(|it| name(it) == "My Drive");
    let roots = at_home.iter().filter(is_a_root).cloned().chain([user.join(ICLOUD_ON_A_MAC)]);
    let mut folders: Vec<_> = roots.chain(accounts).chain(google).flat_map(|root| inside(&root)).collect();
    folders.extend(at_home.into_iter().filter(|it| is_named(it) && it.join(SYNCTHING_MARKER).exists()));
    folders.retain(|it| is_named(it));
    folders
}

fn inside(folder: &Path) -> Vec<PathBuf> {
    files::listing(folder)
        .unwrap_or_default()
        .into_iter()
        .map(|entry| folder.join(entry.file_name()))
        .collect()
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn is_named(path: &Path) -> bool {
    name(path).to_lowercase().contains("fogpost")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_program_s_folder_is_found_and_no_other() {
        let shared = [
            "Dropbox/fogpost",
            "Dropbox (Firm)/Fogpost games",
            "Firm Dropbox/fogpost",
            "Google Drive/fogpost",
            "Google Drive/My Drive/fogpost",
            "My Drive/fogpost",
            "iCloudDrive/fogpost",
            "Nextcloud2/fogpost",
            "OneDrive - Firm/fogpost",
            "Sync/fogpost",
            "fogpost-club",
            "Library/Mobile Documents/com~apple~CloudDocs/fogpost",
            "Library/CloudStorage/Dropbox/fogpost",
            "Library/CloudStorage/OneDrive-Personal/fogpost",
            "Library/CloudStorage/GoogleDrive-ann@example.org/Meine Ablage/fogpost",
        ];
        let others = [
            "fogpost",
            "Documents/fogpost",
            "Dropbox/taxes",
            "Dropbox/old/fogpost",
            "fogpost-club/.stfolder",
        ];
        let user = tempfile::tempdir().unwrap();
        for folder in shared.iter().chain(&others) {
            std::fs::create_dir_all(user.path().join(folder)).unwrap();
        }
        let found: BTreeSet<_> = offered_to(user.path()).into_iter().collect();
        assert_eq!(found, shared.iter().map(|folder| user.path().join(folder)).collect());
    }
}
