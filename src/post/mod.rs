//! Getting logs in and out: files, the home, email and git.
