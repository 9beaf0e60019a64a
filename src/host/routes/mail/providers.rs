//! The large mail providers. Their servers and conditions are as Delta Chat's provider database has them.

use crate::app::Address;

pub struct Provider {
    pub name: &'static str,
    /// One that ends in a dot stands for its name in every country.
    domains: &'static [&'static str],
    /// IMAP and SMTP; `None` if an address and a password are not enough.
    pub(super) servers: Option<[&'static str; 2]>,
    /// What the player must do first, or why it cannot be used.
    pub advice: &'static str,
}

const PROVIDERS: [Provider; 12] = [
    Provider {
        name: "Gmail",
        domains: &["gmail.com", "googlemail.com"],
        servers: Some(["imaps://imap.gmail.com", "smtps://smtp.gmail.com"]),
        advice: "Gmail needs an app password, which is a second password for one program. Turn on 2-Step \
                 Verification in your Google account, and make one at myaccount.google.com/apppasswords.",
    },
    Provider {
        name: "Yahoo",
        domains: &["yahoo.", "ymail.com", "rocketmail.com"],
        servers: Some(["imaps://imap.mail.yahoo.com", "smtps://smtp.mail.yahoo.com"]),
        advice: "Yahoo needs an app password, which is a second password for one program. Make one on the \
                 security page of your Yahoo account.",
    },
    Provider {
        name: "AOL",
        domains: &["aol.com"],
        servers: Some(["imaps://imap.aol.com", "smtps://smtp.aol.com"]),
        advice: "AOL needs an app password, which is a second password for one program. Make one on the \
                 security page of your AOL account.",
    },
    Provider {
        name: "iCloud",
        domains: &["icloud.com", "me.com", "mac.com"],
        servers: Some(["imaps://imap.mail.me.com", "smtp+starttls://smtp.mail.me.com"]),
        advice: "iCloud needs an app password, which is a second password for one program. Make one at \
                 account.apple.com, where it is called an app-specific password.",
    },
    Provider {
        name: "Fastmail",
        domains: &["fastmail.com", "fastmail.fm"],
        servers: Some(["imaps://imap.fastmail.com", "smtps://smtp.fastmail.com"]),
        advice: "Fastmail needs an app password, which is a second password for one program. Make one in \
                 its security settings, with access to IMAP and SMTP.",
    },
    Provider {
        name: "GMX",
        domains: &["gmx.net", "gmx.de", "gmx.at", "gmx.ch"],
        servers: Some(["imaps://imap.gmx.net", "smtps://mail.gmx.net"]),
        advice: "First allow IMAP in the settings of GMX's web page.",
    },
    Provider {
        name: "WEB.DE",
        domains: &["web.de"],
        servers: Some(["imaps://imap.web.de", "smtp+starttls://smtp.web.de"]),
        advice: "First allow IMAP in the settings of WEB.DE's web page.",
    },
    Provider {
        name: "mailbox.org",
        domains: &["mailbox.org"],
        servers: Some(["imaps://imap.mailbox.org", "smtps://smtp.mailbox.org"]),
        advice: "",
    },
    Provider {
        name: "Outlook",
        domains: &["outlook.", "hotmail.", "live.", "msn.com"],
        servers: None,
        advice: "Outlook and Hotmail let no program log in with a password. Use a mailbox at another \
                 provider, or play by a link.",
    },
    Provider {
        name: "Proton Mail",
        domains: &["proton.me", "protonmail.com", "protonmail.ch", "pm.me"],
        servers: None,
        advice: "Proton Mail can be reached only through Proton Mail Bridge. If that runs on this machine, \
                 give the servers and the password that it shows.",
    },
    Provider {
        name: "Tuta",
        domains: &["tuta.com", "tuta.io", "tutanota.com", "tutanota.de", "tutamail.com"],
        servers: None,
        advice: "Tuta works only with its own programs. Use a mailbox at another provider, or play by a link.",
    },
    Provider {
        name: "HEY",
        domains: &["hey.com"],
        servers: None,
        advice: "HEY works only with its own programs. Use a mailbox at another provider, or play by a link.",
    },
];

impl Provider {
    pub fn of(address: &Address) -> Option<&'static Self> {
        let address = address.to_string().to_lowercase();
        let (_, domain) = address.rsplit_once('@')?;
        let is_country = |rest: &str| {
            rest == "com" || rest.trim_start_matches("co.").trim_start_matches("com.").len() == 2
        };
        let is_its =
            |it: &&str| *it == domain || it.ends_with('.') && domain.strip_prefix(it).is_some_and(is_country);
        PROVIDERS.iter().find(|provider| provider.domains.iter().any(is_its))
    }
}

#[cfg(test)]
mod tests {
    use super::super::Server;
    use super::*;

    #[test]
    fn an_address_finds_its_provider_and_no_other() {
        let name = |address: &str| Provider::of(&address.parse().unwrap()).map(|it| it.name);
        assert_eq!(name("Me@GMail.com"), Some("Gmail"));
        assert_eq!(name("me@yahoo.co.uk"), Some("Yahoo"));
        assert_eq!(name("me@hotmail.fr"), Some("Outlook"));
        for other in ["me@yahoo.example.org", "me@notgmail.com", "gmail.com@example.org"] {
            assert_eq!(name(other), None);
        }
        for [imap, smtp] in PROVIDERS.iter().filter_map(|it| it.servers) {
            assert!(Server::parse("imap", imap).is_ok() && Server::parse("smtp", smtp).is_ok());
        }
    }
}
