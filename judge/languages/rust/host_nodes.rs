// The part of the host that deals in nodes. It follows them in loops, and drops none.
use std::{cell::RefCell, rc::Rc};

type Address = *const ();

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
}

#[derive(Default)]
pub struct Table {
    /// The nodes that have been met, each with the function that writes it.
    queue: Vec<(Address, unsafe fn(Address, &mut Output))>,
    /// Where this reply's nodes begin in `queue`.
    first: usize,
    /// An open hash table of places in `queue`, counted from 1. `HashMap` is slow to compile.
    places: Vec<u32>,
    values: Vec<u8>,
    has_packed_values: bool,
    targets: Vec<u8>,
    reused: usize,
}

fn read_table(at: &mut Cursor) -> Nodes {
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
    Nodes { groups, made: vec![std::ptr::null(); total], is_owned: vec![false; total] }
}

/// Passes a value, and gives its number or count.
#[inline(never)]
fn skip(at: &mut Cursor) -> usize {
    let (tag, count) = at.next();
    match tag {
        b's' => drop(at.take(count)),
        b'[' | b'I' => (0..count).for_each(|_| drop(skip(at))),
        _ => {}
    }
    count as usize
}

pub trait Pointer: Sized {
    type Node;
    fn make(node: Self::Node) -> Address;
    fn address(&self) -> Address;
    unsafe fn node(address: Address) -> *mut Self::Node {
        address as _
    }
    /// The first pointer to a node takes over from `make`, so that it can be the only owner.
    unsafe fn at(address: Address, is_first: bool) -> Self;
    fn null() -> Self {
        fail("a node is missing. Take an Option.")
    }
}

impl<N> Pointer for Box<N> {
    type Node = N;
    fn make(node: N) -> Address {
        Box::into_raw(Box::new(node)) as _
    }
    fn address(&self) -> Address {
        &**self as *const N as _
    }
    unsafe fn at(address: Address, _: bool) -> Self {
        Box::from_raw(address as _)
    }
}

impl<N> Pointer for *mut N {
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
    fn null() -> Self {
        std::ptr::null_mut()
    }
}

impl<N> Pointer for Rc<RefCell<N>> {
    type Node = N;
    fn make(node: N) -> Address {
        Rc::into_raw(Rc::new(RefCell::new(node))) as _
    }
    fn address(&self) -> Address {
        Rc::as_ptr(self) as _
    }
    unsafe fn node(address: Address) -> *mut N {
        (*(address as *const RefCell<N>)).as_ptr()
    }
    unsafe fn at(address: Address, is_first: bool) -> Self {
        // An original that was freed could lend its address to a copy.
        if !is_first || COUNTS_REUSED {
            Rc::increment_strong_count(address as *const RefCell<N>);
        }
        Rc::from_raw(address as _)
    }
}

impl Input {
    /// Passes a missing node, if that comes next.
    #[inline(never)]
    fn takes_none(&mut self) -> bool {
        let mut ahead = self.at;
        match ahead.next() {
            (b'n', length) => drop(ahead.take(length)),
            (b'i', -1) => {}
            _ => return false,
        }
        self.at = ahead;
        true
    }

    fn pointer<P: Pointer>(&mut self, make_group: unsafe fn(&mut Input, usize)) -> P {
        if self.takes_none() {
            return P::null();
        }
        let number = self.at.next().1 as usize;
        if self.nodes.made[number].is_null() {
            let groups = &self.nodes.groups;
            let group = groups[groups.partition_point(|group| group.first <= number) - 1];
            let resume = std::mem::replace(&mut self.at, group.values);
            unsafe { make_group(self, group.first) };
            self.at = resume;
        }
        let was_owned = std::mem::replace(&mut self.nodes.is_owned[number], true);
        unsafe { P::at(self.nodes.made[number], !was_owned) }
    }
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
trait Link {
    fn link(&self, table: &mut Table);
}

impl<T: Link> Link for Option<T> {
    fn link(&self, table: &mut Table) {
        match self {
            Some(node) => node.link(table),
            None => table.target(usize::MAX),
        }
    }
}

impl<T: Link> Link for Vec<T> {
    fn link(&self, table: &mut Table) {
        table.target(self.len());
        self.iter().for_each(|node| node.link(table));
    }
}

macro_rules! tie_nodes {
    ($Node:path, $P:ty, $value:ident, [$($link:ident)*] = $blank:expr, [$($other:ident)*]) => {
        const _: () = {
            use $Node as Node;
            unsafe fn make_group(input: &mut Input, first: usize) {
                let numbers = first..first + input.at.next().1 as usize;
                for number in numbers.clone() {
                    let node = Node { $value: input.argument(), $($link: $blank,)* $($other: Default::default(),)* };
                    input.nodes.made[number] = <$P>::make(node);
                }
                $(
                    input.at.next();
                    for number in numbers.clone() {
                        let node = <$P>::node(input.nodes.made[number]);
                        std::ptr::write(&mut (*node).$link, input.argument());
                    }
                )*
            }
            unsafe fn describe(address: Address, out: &mut Output) {
                let node = &*<$P>::node(address);
                write_value(&node.$value, out);
                $(node.$link.link(&mut out.table);)*
            }
            impl Argument for $P {
                fn read(input: &mut Input) -> Self {
                    input.pointer(make_group)
                }
            }
            impl Written for $P {
                fn write(&self, out: &mut Output) {
                    match out.table.number_of(Pointer::address(self), describe) {
                        usize::MAX => out.text(b'n', "null"),
                        number => out.open(b'@', number),
                    }
                }
            }
            impl Link for $P {
                fn link(&self, table: &mut Table) {
                    let number = table.number_of(Pointer::address(self), describe);
                    table.target(number)
                }
            }
        };
    };
}

impl Table {
    #[inline(never)]
    fn target(&mut self, number: usize) {
        self.targets.extend_from_slice(&(number as u32).to_le_bytes());
    }

    /// Where `places` has this address, or has room for it.
    #[inline(never)]
    fn place_of(&self, address: Address) -> usize {
        let mut place = ((address as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        loop {
            place &= self.places.len() - 1;
            match self.places[place] as usize {
                taken if taken > 0 && self.queue[taken - 1].0 != address => place += 1,
                _ => return place,
            }
        }
    }

    #[inline(never)]
    fn number_of(&mut self, address: Address, describe: unsafe fn(Address, &mut Output)) -> usize {
        if address.is_null() {
            return usize::MAX;
        }
        if self.places.len() <= 2 * (self.queue.len() - self.first) {
            self.places = vec![0; (4 * self.places.len()).max(16)];
            for at in self.first..self.queue.len() {
                let place = self.place_of(self.queue[at].0);
                self.places[place] = at as u32 + 1;
            }
        }
        let place = self.place_of(address);
        if self.places[place] == 0 {
            self.queue.push((address, describe));
            self.places[place] = self.queue.len() as u32;
        }
        self.places[place] as usize - 1
    }
}

fn write_value<T: Written>(value: &T, out: &mut Output) {
    out.table.has_packed_values = T::LIST == b'I';
    value.write_item(out)
}

fn write_nodes(out: &mut Output, nodes: &Nodes) {
    let mut at = out.table.first;
    std::mem::swap(&mut out.bytes, &mut out.table.values);
    while let Some(&(address, describe)) = out.table.queue.get(at) {
        unsafe { describe(address, out) };
        at += 1;
    }
    std::mem::swap(&mut out.bytes, &mut out.table.values);
    let table = &mut out.table;
    if COUNTS_REUSED && at > table.first {
        let is_met = |own: &&Address| table.places[table.place_of(**own)] > 0;
        table.reused += nodes.made.iter().filter(is_met).count();
    }
    // A later reply may have the same nodes, changed.
    table.first = at;
    table.places.clear();
}

fn write_table(out: &mut Output) {
    let table = &out.table;
    out.save(b"[\x03\0\0\0");
    out.save(if table.has_packed_values { b"I" } else { b"[" });
    out.save(&(table.queue.len() as u32).to_le_bytes());
    out.save(&table.values);
    out.save(b"I");
    out.save(&(table.targets.len() as u32 / 4).to_le_bytes());
    out.save(&table.targets);
    out.save(b"i");
    out.save(&(table.reused as u64).to_le_bytes());
}
