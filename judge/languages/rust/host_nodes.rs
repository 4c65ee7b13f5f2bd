//! The part of the host that deals in nodes. It follows them in loops, and drops none.
use super::{fail, Argument, Cursor, Input, Output, Written};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

type Address = *const ();
type Describe = unsafe fn(Address, &mut Output);

/// The glue implements this for the attempt's node type.
pub trait Node {
    const LINKS: usize;
    /// Reads a value, and makes a node that leads nowhere.
    fn read_value(input: &mut Input) -> Self;
    fn read_link(&mut self, field: usize, input: &mut Input);
    fn describe(&self, out: &mut Output);
}

#[derive(Clone, Copy)]
struct Group {
    /// Where its values are, and the number of its first node.
    values: Cursor,
    first: usize,
}

/// The input's nodes. A group's are made when one is asked for, since only then is their type known.
pub struct Nodes {
    groups: Vec<Group>,
    made: Vec<Address>,
    is_owned: Vec<bool>,
    is_copy: bool,
}

#[derive(Default)]
pub struct Table {
    /// The nodes that have been met, each with the function that writes it.
    queue: Vec<(Address, Describe)>,
    written: usize,
    /// The numbers of this reply's nodes, where one can be met twice.
    numbers: HashMap<Address, usize>,
    values: Vec<u8>,
    has_packed_values: bool,
    targets: Vec<u8>,
    reused: usize,
}

impl Nodes {
    pub(crate) fn read(at: &mut Cursor, is_copy: bool) -> Nodes {
        let (mut groups, mut total) = (Vec::new(), 0);
        for _ in 0..at.next().1 {
            let parts = at.next().1;
            skip(at);
            groups.push(Group { values: *at, first: total });
            total += skip(at);
            for _ in 2..parts {
                skip(at);
            }
        }
        // An original that was freed could lend its address to a copy, so the host keeps a share.
        Nodes {
            groups,
            made: vec![std::ptr::null(); total],
            is_owned: vec![is_copy; total],
            is_copy,
        }
    }
}

/// Passes a value, and gives its number or count.
fn skip(at: &mut Cursor) -> usize {
    let (tag, count) = at.next();
    if tag == b's' || tag == b'I' {
        let size = if tag == b's' { count } else { 4 * count };
        at.packed = 0;
        at.take(size);
    } else if tag == b'[' {
        for _ in 0..count {
            skip(at);
        }
    }
    count as usize
}

pub trait Pointer: Sized {
    type Node: Node;
    fn make(node: Self::Node) -> Address;
    fn address(&self) -> Address;
    unsafe fn node(address: Address) -> *mut Self::Node {
        address as _
    }
    /// The first pointer to a node takes over from `make`, so that it can be the only owner.
    unsafe fn at(address: Address, is_first: bool) -> Self;
    /// Whether another pointer may lead to the same node.
    fn is_shared(&self) -> bool;
    fn null() -> Self {
        fail("a node is missing. Take an Option.")
    }
}

impl<N: Node> Pointer for Box<N> {
    type Node = N;
    fn make(node: N) -> Address {
        Box::into_raw(Box::new(node)) as _
    }
    fn address(&self) -> Address {
        &**self as *const N as _
    }
    fn is_shared(&self) -> bool {
        false
    }
    unsafe fn at(address: Address, _: bool) -> Self {
        Box::from_raw(address as _)
    }
}

impl<N: Node> Pointer for *mut N {
    type Node = N;
    fn make(node: N) -> Address {
        Box::make(node)
    }
    fn address(&self) -> Address {
        *self as _
    }
    unsafe fn at(address: Address, _: bool) -> Self {
        address as _
    }
    fn is_shared(&self) -> bool {
        true
    }
    fn null() -> Self {
        std::ptr::null_mut()
    }
}

impl<N: Node> Pointer for Rc<RefCell<N>> {
    type Node = N;
    fn make(node: N) -> Address {
        Rc::into_raw(Rc::new(RefCell::new(node))) as _
    }
    fn address(&self) -> Address {
        Rc::as_ptr(self) as _
    }
    fn is_shared(&self) -> bool {
        Rc::strong_count(self) > 1
    }
    unsafe fn node(address: Address) -> *mut N {
        (*(address as *const RefCell<N>)).as_ptr()
    }
    unsafe fn at(address: Address, is_first: bool) -> Self {
        if !is_first {
            Rc::increment_strong_count(address as *const RefCell<N>);
        }
        Rc::from_raw(address as _)
    }
}

impl Input {
    /// Passes a missing node, if that comes next.
    fn takes_none(&mut self) -> bool {
        let mut ahead = self.at;
        match ahead.next() {
            (b'n', length) => ahead.bytes = &ahead.bytes[length as usize..],
            (b'i', -1) => {}
            _ => return false,
        }
        self.at = ahead;
        true
    }

    /// The next node, and whether it is asked for the first time.
    fn node(&mut self, maker: &Maker) -> (Address, bool) {
        let number = self.at.next().1 as usize;
        if self.nodes.made[number].is_null() {
            let groups = &self.nodes.groups;
            let Group { values, first } = groups[groups.partition_point(|g| g.first <= number) - 1];
            let resume = std::mem::replace(&mut self.at, values);
            let numbers = first..first + self.at.next().1 as usize;
            for number in numbers.clone() {
                self.nodes.made[number] = (maker.make)(self);
            }
            for field in 0..maker.links {
                self.at.next();
                numbers
                    .clone()
                    .for_each(|number| (maker.link)(self.nodes.made[number], field, self));
            }
            self.at = resume;
        }
        (self.nodes.made[number], !std::mem::replace(&mut self.nodes.is_owned[number], true))
    }
}

struct Maker {
    links: usize,
    make: fn(&mut Input) -> Address,
    link: fn(Address, usize, &mut Input),
}

#[inline(never)]
fn read_pointer<P: Pointer>(input: &mut Input) -> P {
    if input.takes_none() {
        return P::null();
    }
    let (address, is_first) = input.node(&Maker {
        links: P::Node::LINKS,
        make: |input| P::make(P::Node::read_value(input)),
        link: |address, field, input| unsafe { (*P::node(address)).read_link(field, input) },
    });
    unsafe { P::at(address, is_first) }
}

unsafe fn describe<P: Pointer>(address: Address, out: &mut Output) {
    (*P::node(address)).describe(out)
}

impl<T: Argument> Argument for Option<T> {
    fn read(input: &mut Input) -> Self {
        if input.takes_none() {
            None
        } else {
            Some(T::read(input))
        }
    }
}

/// A field that leads on.
pub trait Link {
    fn link(&self, out: &mut Output);
}

impl<T: Link> Link for Option<T> {
    fn link(&self, out: &mut Output) {
        match self {
            Some(node) => node.link(out),
            None => out.target(usize::MAX),
        }
    }
}

impl<T: Link> Link for Vec<T> {
    fn link(&self, out: &mut Output) {
        out.target(self.len());
        self.iter().for_each(|node| node.link(out));
    }
}

macro_rules! pointers {
    ($($P:ty),*) => {$(
        impl<N: Node> Argument for $P {
            fn read(input: &mut Input) -> Self {
                read_pointer(input)
            }
        }
        impl<N: Node> Written for $P {
            fn write(&self, out: &mut Output) {
                match out.number_of(self.address(), self.is_shared(), describe::<Self>) {
                    usize::MAX => out.text(b'n', "null"),
                    number => out.open(b'@', number),
                }
            }
        }
        impl<N: Node> Link for $P {
            fn link(&self, out: &mut Output) {
                let number = out.number_of(self.address(), self.is_shared(), describe::<Self>);
                out.target(number)
            }
        }
    )*};
}
pointers!(Box<N>, *mut N, Rc<RefCell<N>>);

impl Output {
    pub fn node_value<T: Written>(&mut self, value: &T) {
        self.table.has_packed_values = T::LIST == b'I';
        value.write_item(self)
    }

    fn target(&mut self, number: usize) {
        self.table.targets.extend_from_slice(&(number as u32).to_le_bytes());
    }

    fn number_of(&mut self, address: Address, is_shared: bool, describe: Describe) -> usize {
        if address.is_null() {
            return usize::MAX;
        }
        let Table { queue, numbers, .. } = &mut self.table;
        let number =
            if is_shared { *numbers.entry(address).or_insert(queue.len()) } else { queue.len() };
        if number == queue.len() {
            queue.push((address, describe));
        }
        number
    }

    pub(crate) fn write_nodes(&mut self, input: &Nodes) {
        std::mem::swap(&mut self.bytes, &mut self.table.values);
        while let Some(&(address, describe)) = self.table.queue.get(self.table.written) {
            unsafe { describe(address, self) };
            self.table.written += 1;
        }
        std::mem::swap(&mut self.bytes, &mut self.table.values);
        // A later reply may have the same nodes, changed.
        let numbers = std::mem::take(&mut self.table.numbers);
        if input.is_copy {
            self.table.reused += input.made.iter().filter(|own| numbers.contains_key(own)).count();
        }
    }

    pub(crate) fn save_table(&self) {
        let table = &self.table;
        self.save(b"[\x03\0\0\0");
        self.save(if table.has_packed_values { b"I" } else { b"[" });
        self.save(&(table.queue.len() as u32).to_le_bytes());
        self.save(&table.values);
        self.save(b"I");
        self.save(&(table.targets.len() as u32 / 4).to_le_bytes());
        self.save(&table.targets);
        self.save(b"i");
        self.save(&(table.reused as u64).to_le_bytes());
    }
}
