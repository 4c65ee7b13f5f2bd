import { nodeTypes, usedHelpers } from "../common/dialect.ts";
import { programStarter } from "../common/program_starter.ts";
import { typeSpeller } from "../common/type_speller.ts";
import type { Starter } from "../language.ts";

const typeOf = typeSpeller(
  { int: "Int", long: "Int", float: "Num", bool: "Bool", string: "Str", char: "Char" },
  { list: (item) => `ArrayRef[${item}]`, node: (name) => name },
);

const NODES = {
  linked: "# A ListNode is { value => Int, next => ListNode }, or undef.",
  tree: "# A TreeNode is { value => Int, left => TreeNode, right => TreeNode }, or undef.",
};

const HELPERS = {
  read_word: String.raw`sub read_word { $input =~ /\G\s*(\S+)/gca; return "$1" }`,
  read_line: String.raw`sub read_line { $input =~ /\G\s*(.*\S)/gca; return "$1" }`,
  read_char: String.raw`sub read_char { $input =~ /\G\s*(\S)/gca; return "$1" }`,
  list_of: `
sub list_of {
    my $head;
    $head = { value => $_, next => $head } for reverse @{ $_[0] };
    return $head;
}`,
  list_values: `
sub list_values {
    my @values;
    for (my $node = shift; $node; $node = $node->{next}) { push @values, $node->{value} }
    return \\@values;
}`,
  tree_of: `
sub tree_of {
    my ($root, @rest) = map { $_ eq 'null' ? undef : +{ value => 0 + $_ } } @{ $_[0] };
    my @parents = grep { $_ } $root, @rest;
    @$_{qw(left right)} = splice @rest, 0, 2 for @parents;
    return $root;
}`,
  tree_words: `
sub tree_words {
    my @queue = ($_[0]);
    for (my $i = 0; $i < @queue; $i++) {
        push @queue, $queue[$i]{left}, $queue[$i]{right} if $queue[$i];
    }
    pop @queue while @queue && !$queue[-1];
    return [map { $_ ? $_->{value} : 'null' } @queue];
}`,
};

export const starter: Starter = programStarter({
  indent: "    ",
  sigil: "$",
  // `sort` needs $a and $b.
  reserved: "a b input",
  read: {
    int: "0 + read_word()",
    long: "0 + read_word()",
    float: "0 + read_word()",
    bool: "read_word() eq 'true'",
    string: "read_word()",
    line: "read_line()",
    char: "read_char()",
  },
  more: {
    line: String.raw`$input =~ /\G[ \t]*+(?!\n|\z)/`,
    rest: String.raw`$input =~ /\G\s*+(?!\z)/a`,
  },
  skipBlanks: String.raw`$input =~ /\G\s+/gca;`,
  declare: (name, _, value) => `my ${name} = ${value};`,
  readList: ({ name, count, more, item }) => [
    `my ${name} = [];`,
    more ? `while (${more}) {` : `for (1 .. ${count}) {`,
    [...item.code, `push @${name}, ${item.value};`],
    "}",
  ],
  toNodes: { linked: (list) => `list_of(${list})`, tree: (list) => `tree_of(${list})` },
  fromNodes: { linked: (head) => `list_values(${head})`, tree: (root) => `tree_words(${root})` },
  print: (value, kind) =>
    kind === "bool" ? `print ${value} ? 'true' : 'false';` : `print ${value};`,
  printText: (literal) => `print ${literal};`,
  each: (list, { index, between, body }) => [
    `for my ${index} (0 .. $#{${list}}) {`,
    [
      ...between ? [between.replace(/;$/, ` if ${index} > 0;`)] : [],
      ...body(`${list}->[${index}]`),
    ],
    "}",
  ],
  file: ({ parameters, returns, main, types }) => [
    "use strict;",
    "use warnings;",
    "no warnings 'recursion';",
    "",
    ...nodeTypes(NODES, types),
    `# (${parameters.map(({ type }) => typeOf(type)).join(", ")}) -> ${typeOf(returns)}`,
    "sub solution {",
    [
      `my (${parameters.map(({ name }) => name).join(", ")}) = @_;`,
      `return ${returns.kind === "list" ? "[]" : "length" in returns ? "undef" : "0"};`,
    ],
    "}",
    "",
    "# The rest reads the input and prints the result.",
    "",
    "my $input = do { local $/; <STDIN> };",
    "",
    ...usedHelpers(HELPERS, main),
    ...main,
  ],
  plain: `use strict;
use warnings;
use feature 'say';

chomp(my $line = <STDIN>);
# Read on, and print the answer with say.`,
}, "#");
