//! A link as a QR code, for a page or a terminal.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a scanner needs, in modules.
const MARGIN: i32 = 4;

pub struct Qr(QrCode);

impl Qr {
    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        QrCode::encode_text(text, QrCodeEcc::Low).ok().map(Self)
    }

    fn side(&self) -> i32 {
        self.0.size() + 2 * MARGIN
    }

    fn is_dark(&self, x: i32, y: i32) -> bool {
        self.0.get_module(x - MARGIN, y - MARGIN)
    }

    pub fn svg(&self) -> String {
        let side = self.side();
        let modules =
            (0..side).flat_map(|y| (0..side).map(move |x| (x, y))).filter(|&(x, y)| self.is_dark(x, y));
        let path: String = modules.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{side}v{side}H0z"/><path d="{path}"/></svg>"##
        )
    }

    /// Two rows to a line. They are to be printed dark on light.
    #[cfg(feature = "cli")]
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let block = |x, y| {
            [' ', '▄', '▀', '█'][usize::from(self.is_dark(x, y)) * 2 + usize::from(self.is_dark(x, y + 1))]
        };
        (0..self.side()).step_by(2).map(move |y| (0..self.side()).map(|x| block(x, y)).collect())
    }
}
