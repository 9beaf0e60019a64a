//! What one mail holds. Its headers are only its sender's word, so they decide nothing that a signature should.

use mail_parser::{HeaderName, MessageParser};

use crate::app::{Address, story};

/// Headers beyond this are not read.
const HEAD_BYTES: usize = 64 << 10;
const MAX_RECIPIENTS: usize = 16;

pub(super) struct Incoming {
    pub from: Option<Address>,
    /// Those in To and Cc.
    pub recipients: Vec<Address>,
    pub sort: Sort,
    /// All of it, in lower case.
    text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Letter,
    /// An "out of office" reply, a read receipt, or word that a mail is late or has been delivered.
    Automatic,
    /// Word that a mail has not been delivered, with the reason in quotes.
    Bounce(String),
}

impl Incoming {
    pub fn read(mail: &[u8]) -> Self {
        let parser = MessageParser::new().default_header_ignore();
        let parser = [HeaderName::From, HeaderName::To, HeaderName::Cc]
            .into_iter()
            .fold(parser, |parser, name| parser.header_address(name));
        let head = parser.parse_headers(&mail[..mail.len().min(HEAD_BYTES)]).unwrap_or_default();
        let addresses = |field: Option<&mail_parser::Address<'_>>| -> Vec<Address> {
            let each = field.into_iter().flat_map(|field| field.iter());
            each.filter_map(|it| it.address()?.parse().ok()).take(MAX_RECIPIENTS).collect()
        };
        let header = |name: &'static str| head.header_raw(name).unwrap_or_default().trim().to_lowercase();
        let whole = String::from_utf8_lossy(mail);
        let field = |name: &str| {
            whole
                .lines()
                .filter_map(|line| line.split_once(':'))
                .filter(|it| it.0.eq_ignore_ascii_case(name))
                .map(|it| it.1.trim())
                .collect::<Vec<_>>()
        };
        let is_daemon = ["mailer-daemon", "postmaster@"].iter().any(|it| header("From").contains(it));
        let sort = if is_daemon || header("Content-Type").starts_with("multipart/report") {
            let (actions, codes) =
                (field("Action"), [field("Diagnostic-Code"), field("Status"), field("Subject")].concat());
            match is_daemon && actions.is_empty()
                || actions.iter().any(|it| it.eq_ignore_ascii_case("failed"))
            {
                true => Sort::Bounce(story::quoted(&format!("{:.200}", codes.first().unwrap_or(&"")))),
                false => Sort::Automatic,
            }
        } else if header("Auto-Submitted").starts_with("auto-replied") {
            Sort::Automatic
        } else {
            Sort::Letter
        };
        Self {
            from: addresses(head.from()).into_iter().next(),
            recipients: [addresses(head.to()), addresses(head.cc())].concat(),
            sort,
            text: whole.to_ascii_lowercase(),
        }
    }

    pub fn mentions(&self, hex: &str) -> bool {
        self.text.contains(hex)
    }
}

#[cfg(test)]
mod tests {
    use super::{Incoming, Sort};

    #[test]
    fn only_a_failure_is_a_bounce() {
        let sort =
            |head: &str, body: &str| Incoming::read(format!("{head}\r\n\r\n{body}\r\n").as_bytes()).sort;
        let (daemon, report) =
            ("From: Mail System <MAILER-DAEMON@example.org>", "Content-Type: multipart/report; boundary=b");
        let failed = "Action: failed\r\nStatus: 5.2.2\r\nDiagnostic-Code: smtp; 552 Full";
        assert_eq!(sort(report, failed), Sort::Bounce("\"smtp; 552 Full\"".to_owned()));
        assert_eq!(sort(&format!("{daemon}\r\nSubject: No"), ""), Sort::Bounce("\"No\"".to_owned()));
        assert_eq!(sort(daemon, "Action: delayed"), Sort::Automatic);
        assert_eq!(sort(report, "Disposition: displayed"), Sort::Automatic);
        assert_eq!(sort("From: a@example.org\r\nAuto-Submitted: auto-replied", ""), Sort::Automatic);
        assert_eq!(sort("From: a@example.org", failed), Sort::Letter);
    }
}
