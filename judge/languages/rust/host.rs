//! The host of a Rust attempt: see docs/hosts.md. It is compiled once, as a library. What is generic
//! is compiled again with each attempt, and is kept small.
mod host_nodes;

pub use host_nodes::{Link, Node, Pointer};
use host_nodes::{Nodes, Table};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{Read, Write};

/// Stands in for the standard one, whose unfinished line would be lost in a crash.
#[macro_export]
macro_rules! print {
    ($($words:tt)*) => {{
        std::print!($($words)*);
        std::io::Write::flush(&mut std::io::stdout()).ok();
    }};
}

#[derive(Clone, Copy)]
struct Cursor {
    bytes: &'static [u8],
    /// How many integers of an `I` list are still to come.
    packed: usize,
}

pub struct Input {
    at: Cursor,
    /// Where the steps go on, while the last reply is read as an argument.
    resume: Option<Cursor>,
    steps: i64,
    nodes: Nodes,
}

pub struct Output {
    record: File,
    bytes: Vec<u8>,
    replies: usize,
    last_reply: usize,
    /// Whether a `u8` is a character.
    is_text: bool,
    table: Table,
}

/// `is_copy` says that the result must share no node with the input.
pub fn begin(is_copy: bool, is_text: bool) -> (&'static mut Input, &'static mut Output) {
    let path = std::env::var_os("JUDGE_RESULT").unwrap_or_default();
    let record = File::options().append(true).create(true).open(path);
    let record = record.unwrap_or_else(|_| fail("JUDGE_RESULT names no file that can be written."));
    let table = Table::default();
    let output = Output { record, bytes: Vec::new(), replies: 0, last_reply: 0, is_text, table };
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).unwrap_or_else(|_| fail("its input cannot be read."));
    let mut at = Cursor { bytes: bytes.leak(), packed: 0 };
    let nodes = Nodes::read(&mut at, is_copy);
    let steps = at.next().1 / 2;
    output.save(b"LC");
    (Box::leak(Box::new(Input { at, resume: None, steps, nodes })), Box::leak(Box::new(output)))
}

fn fail(cause: &str) -> ! {
    eprintln!("The judge cannot make this call: {}", cause);
    std::process::exit(2)
}

impl Cursor {
    fn take(&mut self, size: i64) -> &'static [u8] {
        let (taken, rest) = self.bytes.split_at(size as usize);
        self.bytes = rest;
        taken
    }

    fn word(&mut self) -> i64 {
        let b = self.take(4);
        i32::from_le_bytes([b[0], b[1], b[2], b[3]]) as i64
    }

    /// A value's tag, and its number or count.
    fn next(&mut self) -> (u8, i64) {
        if self.packed > 0 {
            self.packed -= 1;
            return (b'i', self.word());
        }
        let tag = self.take(1)[0];
        if tag == b't' || tag == b'f' {
            return (tag, 0);
        }
        let number = self.word();
        if tag == b'I' {
            self.packed = number as usize;
        }
        let is_wide = tag == b'i' || tag == b'd';
        (tag, if is_wide { number & 0xffff_ffff | self.word() << 32 } else { number })
    }

    fn text(&mut self, length: i64) -> &'static str {
        std::str::from_utf8(self.take(length)).unwrap_or("")
    }
}

impl Input {
    pub fn has_step(&mut self) -> bool {
        self.steps -= 1;
        self.steps >= 0
    }

    pub fn next_step(&mut self, output: &Output) -> i64 {
        self.at = self.resume.take().unwrap_or(self.at);
        let operation = self.at.next().1;
        if let (b'n', length) = self.at.next() {
            self.at.take(length);
            self.resume = Some(self.at);
            self.at.bytes = output.bytes[output.last_reply..].to_vec().leak();
        }
        operation
    }

    pub fn argument<T: Argument>(&mut self) -> T {
        T::read(self)
    }
}

pub trait Argument: Sized {
    fn read(input: &mut Input) -> Self;

    fn list_of(_text: &'static str) -> Vec<Self> {
        Vec::new()
    }
}

pub trait Written {
    /// The tag of a list of these.
    const LIST: u8 = b'[';

    fn write(&self, out: &mut Output);

    fn write_item(&self, out: &mut Output) {
        self.write(out)
    }
}

macro_rules! numbers {
    ($tag:literal, $bits:expr, $($number:ty)*) => {$(
        impl Argument for $number {
            fn read(input: &mut Input) -> Self {
                match input.at.next() {
                    (b'd', bits) => f64::from_bits(bits as u64) as Self,
                    (_, number) => number as Self,
                }
            }
        }
        impl Written for $number {
            const LIST: u8 = if <$number>::MIN as f64 == i32::MIN as f64 { b'I' } else { b'[' };

            fn write_item(&self, out: &mut Output) {
                match Self::LIST {
                    b'I' => out.add(&(*self as i32).to_le_bytes()),
                    _ => self.write(out),
                }
            }

            fn write(&self, out: &mut Output) {
                out.long($tag, $bits(*self as _));
            }
        }
    )*};
}
numbers!(b'i', std::convert::identity::<i64>, i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize);
numbers!(b'd', double_bits, f32 f64);

fn double_bits(number: f64) -> i64 {
    number.to_bits() as i64
}

impl Argument for u8 {
    fn read(input: &mut Input) -> Self {
        match input.at.next() {
            (b's', length) => input.at.take(length)[0],
            (_, number) => number as u8,
        }
    }
    fn list_of(text: &'static str) -> Vec<Self> {
        text.as_bytes().to_vec()
    }
}

impl Argument for bool {
    fn read(input: &mut Input) -> Self {
        input.at.next().0 == b't'
    }
}

impl Argument for char {
    fn read(input: &mut Input) -> Self {
        <&str>::read(input).chars().next().unwrap_or(' ')
    }
    fn list_of(text: &'static str) -> Vec<Self> {
        text.chars().collect()
    }
}

impl Argument for &str {
    fn read(input: &mut Input) -> Self {
        let length = input.at.next().1;
        input.at.text(length)
    }
    fn list_of(text: &'static str) -> Vec<Self> {
        text.split_inclusive(|_| true).collect()
    }
}

impl Argument for String {
    fn read(input: &mut Input) -> Self {
        <&str>::read(input).to_owned()
    }
    fn list_of(text: &'static str) -> Vec<Self> {
        text.chars().map(String::from).collect()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(input: &mut Input) -> Self {
        let (tag, count) = input.at.next();
        if tag == b's' || tag == b'C' {
            return T::list_of(input.at.text(count));
        }
        (0..count).map(|_| T::read(input)).collect()
    }
}

impl<T: Argument> Argument for VecDeque<T> {
    fn read(input: &mut Input) -> Self {
        Vec::read(input).into()
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn read(input: &mut Input) -> Self {
        std::convert::TryFrom::try_from(Vec::<T>::read(input))
            .unwrap_or_else(|_| fail("a list of another length does not fit the array. Use a Vec."))
    }
}

macro_rules! borrowed {
    ($($reference:ty = $owned:ty),*) => {$(
        impl<'a, T: Argument> Argument for $reference {
            fn read(input: &mut Input) -> Self {
                Box::<$owned>::leak(Box::new(Argument::read(input)))
            }
        }
    )*};
}
borrowed!(&'a T = T, &'a mut T = T, &'a [T] = Vec<T>, &'a mut [T] = Vec<T>);

impl Output {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn open(&mut self, tag: u8, count: usize) {
        let [a, b, c, d] = (count as u32).to_le_bytes();
        self.add(&[tag, a, b, c, d]);
    }

    fn long(&mut self, tag: u8, number: i64) {
        self.open(tag, number as usize);
        self.add(&((number >> 32) as u32).to_le_bytes());
    }

    fn text(&mut self, tag: u8, text: &str) {
        self.open(tag, text.len());
        self.add(text.as_bytes());
    }

    fn other(&mut self, type_name: &str) {
        let path = type_name.split('<').next().unwrap_or("");
        self.text(b'o', &format!("a {}", path.rsplit(':').next().unwrap_or("")))
    }

    fn save(&self, bytes: &[u8]) {
        (&self.record).write_all(bytes).unwrap_or_else(|_| fail("its result cannot be written."))
    }

    pub fn begin_reply(&mut self) {
        self.replies += 1;
        self.last_reply = self.bytes.len();
    }

    pub fn end_reply(&mut self, input: &Input) {
        self.write_nodes(&input.nodes)
    }

    pub fn end(&mut self) -> ! {
        self.save_table();
        self.save(b"[");
        self.save(&(self.replies as u32).to_le_bytes());
        self.save(&self.bytes);
        std::process::exit(0)
    }
}

impl Written for u8 {
    fn write(&self, out: &mut Output) {
        if out.is_text {
            (*self as char).write(out)
        } else {
            out.long(b'i', *self as i64)
        }
    }
}

macro_rules! written {
    ($(<$($T:ident),*> $type:ty => |$value:ident, $out:ident| $body:expr;)*) => {$(
        impl<$($T: Written),*> Written for $type {
            fn write(&self, $out: &mut Output) {
                let $value = self;
                $body
            }
        }
    )*};
}
written! {
    <> () => |_nothing, out| out.text(b'n', "()");
    <> bool => |truth, out| out.add(if *truth { b"t" } else { b"f" });
    <> char => |letter, out| out.text(b's', letter.encode_utf8(&mut [0; 4]));
    <> str => |text, out| out.text(b's', text);
    <> String => |text, out| out.text(b's', text);
    <T> [T] => |items, out| write_list(items.iter(), out);
    <T> Vec<T> => |items, out| write_list(items.iter(), out);
    <T> VecDeque<T> => |items, out| write_list(items.iter(), out);
    <T> Option<T> => |maybe, out| match maybe { Some(value) => value.write(out), None => out.text(b'n', "None") };
    <A, B> (A, B) => |pair, out| { out.open(b'[', 2); pair.0.write(out); pair.1.write(out) };
    <A, B, C> (A, B, C) => |all, out| { out.open(b'[', 3); all.0.write(out); all.1.write(out); all.2.write(out) };
}

fn write_list<'a, T: Written + 'a>(items: impl ExactSizeIterator<Item = &'a T>, out: &mut Output) {
    out.open(T::LIST, items.len());
    for item in items {
        item.write_item(out);
    }
}

impl<T: Written, const N: usize> Written for [T; N] {
    fn write(&self, out: &mut Output) {
        write_list(self.iter(), out)
    }
}

impl<T: Written + ?Sized> Written for &T {
    fn write(&self, out: &mut Output) {
        (**self).write(out)
    }
}

impl<T: Written + ?Sized> Written for &mut T {
    fn write(&self, out: &mut Output) {
        (**self).write(out)
    }
}

/// `(&Reply(…)).send` finds `KnownReply` first, and `AnyReply` for a type that cannot be written.
pub struct Reply<'a, T>(pub &'a T);

pub trait KnownReply {
    fn send(&self, out: &mut Output);
}

pub trait AnyReply {
    fn send(&self, out: &mut Output);
}

impl<T: Written> KnownReply for Reply<'_, T> {
    fn send(&self, out: &mut Output) {
        self.0.write(out)
    }
}

impl<T> AnyReply for &Reply<'_, T> {
    fn send(&self, out: &mut Output) {
        out.other(std::any::type_name::<T>())
    }
}
