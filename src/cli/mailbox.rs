//! `mailbox`: connecting the player's own mailbox.

use std::io::{self, IsTerminal};

use zeroize::Zeroizing;

use super::output;
use crate::app::{Address, Error, ErrorKind, Result};
use crate::host::Context;
use crate::host::routes::mail::{Account, Choices, Password, Provider};

#[derive(clap::Args)]
pub struct Args {
    /// Your own address. With none, the mailbox that you have is shown and tried
    address: Option<Address>,
    /// The server to read from: imaps://HOST:PORT or imap+starttls://HOST:PORT. imap:// is for loopback only
    #[arg(long, value_name = "URL", requires = "address")]
    imap: Option<String>,
    /// The server to send by: smtps://HOST:PORT or smtp+starttls://HOST:PORT. smtp:// is for loopback only
    #[arg(long, value_name = "URL", requires = "address")]
    smtp: Option<String>,
    /// The name to log in with [default: the address]
    #[arg(long, value_name = "NAME", requires = "address")]
    user: Option<String>,
    /// A command that prints the password. Without one, the password is asked for and kept in the system's keyring
    #[arg(long, value_name = "CMD", requires = "address")]
    password_command: Option<String>,
    /// Disconnect the mailbox, and take its password out of the keyring
    #[arg(long, conflicts_with = "address")]
    forget: bool,
}

pub fn run(Context { home, .. }: &Context, args: Args) -> Result<()> {
    let account = match args.address {
        None if args.forget => {
            Account::required(home)?.forget(home)?;
            return output::print("fogpost has forgotten your mailbox and its password.");
        }
        None => Account::required(home)?.connect(home, None)?,
        Some(address) => {
            let choices = Choices {
                imap: args.imap.as_deref(),
                smtp: args.smtp.as_deref(),
                user: args.user.as_deref(),
                password_command: args.password_command.as_deref(),
            };
            let account = Account::new(address, choices)?;
            let typed =
                args.password_command.is_none().then(|| ask_password(&account.address)).transpose()?;
            account.connect(home, typed)?
        }
    };
    let Account { address, imap, smtp, .. } = account;
    output::print(format!("The mailbox {address} works. It is read at {imap}, and sends by {smtp}."))?;
    output::hint(
        "`fogpost sync --mail ADDRESS` mails a game to another player, and `fogpost join --mail` takes an invitation.",
    );
    Ok(())
}

/// It is not shown as it is typed. A script gives it on standard input.
fn ask_password(address: &Address) -> Result<Password> {
    let typed = if io::stdin().is_terminal() {
        Provider::of(address).iter().for_each(|provider| output::hint(provider.advice));
        rpassword::prompt_password(format!("Password for {address}: "))
    } else {
        io::stdin().lines().next().unwrap_or(Ok(String::new()))
    };
    let typed =
        typed.map_err(|error| Error::new(ErrorKind::Other, format!("cannot read the password: {error}")))?;
    Password::new(&Zeroizing::new(typed))
}
