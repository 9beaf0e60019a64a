//! Rule tests on plain values.

mod campaigns;
