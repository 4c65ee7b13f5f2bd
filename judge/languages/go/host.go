// The host of a Go attempt: see docs/hosts.md. It shares the attempt's package, so each of its
// top-level names has a prefix, and it avoids the built-in names that attempts often redefine.
package main

import (
	judge_os "os"
	judge_reflect "reflect"
	judge_runtime "runtime"
	judge_strconv "strconv"
	judge_unsafe "unsafe"
)

var judge_record = judge_openRecord()

func judge_openRecord() *judge_os.File {
	file, err := judge_os.OpenFile(judge_os.Getenv("JUDGE_RESULT"), judge_os.O_WRONLY|judge_os.O_APPEND|judge_os.O_CREATE, 0o600)
	if err != nil {
		panic(err)
	}
	file.WriteString("L")
	return file
}

// Reading

type judge_cursor struct {
	bytes  []byte
	packed int // how many integers of an I list are still to come
}

type judge_group struct {
	kind         string
	first, count int
	values       judge_cursor
	list         judge_reflect.Value // its type's slab, once its nodes are made
}

var (
	judge_input   judge_cursor
	judge_source  *judge_cursor // where this step's arguments are
	judge_groupOf []*judge_group
	// For each type, room for all the input's nodes, so that an address tells a node's number.
	judge_slabs = map[judge_reflect.Type]judge_reflect.Value{}
)

func (c *judge_cursor) take(size int) []byte {
	taken := c.bytes[:size]
	c.bytes = c.bytes[size:]
	return taken
}

func (c *judge_cursor) word() int64 {
	b := c.take(4)
	return int64(int32(b[0]) | int32(b[1])<<8 | int32(b[2])<<16 | int32(b[3])<<24)
}

// next gives a value's tag, and its number or count.
//
//go:noinline
func (c *judge_cursor) next() (byte, int64) {
	if c.packed > 0 {
		c.packed--
		return 'i', c.word()
	}
	tag := c.take(1)[0]
	if tag == 't' || tag == 'f' {
		return tag, 0
	}
	number := c.word()
	if tag == 'i' || tag == 'd' {
		number = number&0xffffffff | c.word()<<32
	} else if tag == 'I' {
		c.packed = int(number)
	}
	return tag, number
}

// skip passes a value, and gives its number or count.
func (c *judge_cursor) skip() int {
	tag, count := c.next()
	switch tag {
	case 'I':
		c.take(4 * c.packed)
		c.packed = 0
	case '[':
		for i := count; i > 0; i-- {
			c.skip()
		}
	case 's', 'C', 'n':
		c.take(int(count))
	}
	return int(count)
}

func (c *judge_cursor) read(into judge_reflect.Value) {
	tag, number := c.next()
	switch kind := into.Kind(); {
	case tag == 'n':
		c.take(int(number))
	case kind == judge_reflect.Ptr:
		if number >= 0 {
			into.Set(judge_node(int(number), into.Type().Elem()))
		}
	case tag == 's' || tag == 'C':
		judge_setText(into, string(c.take(int(number))))
	case tag == 'I' || tag == '[':
		judge_resize(into, int(number))
		for i := 0; i < int(number); i++ {
			c.read(into.Index(i))
		}
	case tag == 'd':
		into.SetFloat(*(*float64)(judge_unsafe.Pointer(&number)))
	case tag == 'i':
		judge_setNumber(into, number)
	default:
		into.SetBool(tag == 't')
	}
}

func judge_resize(list judge_reflect.Value, length int) {
	if list.Kind() == judge_reflect.Slice {
		list.Set(judge_reflect.MakeSlice(list.Type(), length, length))
	} else if list.Len() != length {
		judge_fail("a list of another length does not fit " + list.Type().String() + ". Use a slice.")
	}
}

func judge_setNumber(into judge_reflect.Value, number int64) {
	switch kind := into.Kind(); {
	case kind <= judge_reflect.Int64:
		into.SetInt(number)
	case kind <= judge_reflect.Uintptr:
		into.SetUint(uint64(number))
	default:
		into.SetFloat(float64(number))
	}
}

func judge_setText(into judge_reflect.Value, text string) {
	switch kind := into.Kind(); {
	case kind == judge_reflect.String:
		into.SetString(text)
	case kind != judge_reflect.Slice && kind != judge_reflect.Array:
		judge_setNumber(into, int64([]rune(text)[0]))
	case kind == judge_reflect.Slice && into.Type().Elem().Kind() == judge_reflect.Uint8:
		into.SetBytes([]byte(text))
	default:
		characters := []rune(text)
		judge_resize(into, len(characters))
		for i, character := range characters {
			judge_setText(into.Index(i), string(character))
		}
	}
}

// Nodes

// judge_fields finds a node's value, and then its fields that lead on, exported or not.
func judge_fields(node judge_reflect.Type, kind string) (fields []judge_reflect.StructField) {
	var names []string
	switch kind {
	case "linked":
		names = []string{"Next"}
	case "tree":
		names = []string{"Left", "Right"}
	case "random":
		names = []string{"Next", "Random"}
	case "graph":
		names = []string{"Neighbors"}
	}
	if names == nil || node.Kind() != judge_reflect.Struct {
		return nil
	}
	for _, name := range append([]string{"Val"}, names...) {
		field, found := node.FieldByNameFunc(func(own string) bool {
			own = string(rune(own[0]&^' ')) + own[1:]
			return own == name || name == "Val" && (own == "Value" || own == "Data")
		})
		if !found {
			return nil
		}
		fields = append(fields, field)
	}
	return fields
}

// judge_fieldOf reaches a field even if it is not exported.
func judge_fieldOf(node judge_reflect.Value, field *judge_reflect.StructField) judge_reflect.Value {
	if field.PkgPath == "" {
		return node.FieldByIndex(field.Index)
	}
	return judge_reflect.NewAt(field.Type, judge_unsafe.Pointer(node.FieldByIndex(field.Index).UnsafeAddr())).Elem()
}

// judge_node makes a group's nodes when the first is asked for, since only then is their type known.
func judge_node(number int, node judge_reflect.Type) judge_reflect.Value {
	group := judge_groupOf[number]
	if !group.list.IsValid() {
		fields := judge_fields(node, group.kind)
		if fields == nil {
			judge_fail(node.Name() + " lacks one of the customary fields. Rename its fields, or delete it to get the judge's.")
		}
		if total := len(judge_groupOf); !judge_slabs[node].IsValid() {
			judge_slabs[node] = judge_reflect.MakeSlice(judge_reflect.SliceOf(node), total, total)
		}
		group.list = judge_slabs[node]
		for at := range fields {
			group.values.next()
			for i := 0; i < group.count; i++ {
				group.values.read(judge_fieldOf(group.list.Index(group.first+i), &fields[at]))
			}
		}
	}
	return group.list.Index(number).Addr()
}

// Writing

type judge_buffer struct{ bytes []byte }

var (
	judge_replies, judge_values, judge_targets judge_buffer
	judge_replyCount, judge_lastReply          int
	judge_nodeCount, judge_reused              int
	judge_isText                               bool   // Go has no type for characters, so only the contract tells them from numbers
	judge_wanted                               string // the innermost kind of this reply's type
	// This reply's nodes, and their numbers counted from 1: in the slab by place, else by address.
	judge_slab, judge_nodeSize uintptr
	judge_slabNumbers          []int32
	judge_numbers              map[uintptr]int32
	judge_queue                []judge_unsafe.Pointer
	judge_nodeFields           []judge_reflect.StructField
	judge_nodeType             judge_reflect.Type
)

//go:noinline
func (b *judge_buffer) word(number int) {
	b.bytes = append(b.bytes, byte(number), byte(number>>8), byte(number>>16), byte(number>>24))
}

//go:noinline
func (b *judge_buffer) open(tag byte, count int) {
	b.bytes = append(b.bytes, tag)
	b.word(count)
}

//go:noinline
func (b *judge_buffer) long(tag byte, number int64) {
	b.open(tag, int(number))
	b.word(int(number >> 32))
}

//go:noinline
func (b *judge_buffer) text(tag byte, text string) {
	b.open(tag, len(text))
	b.bytes = append(b.bytes, text...)
}

func (b *judge_buffer) write(value judge_reflect.Value, depth int) {
	switch kind := value.Kind(); {
	case !value.IsValid() || kind == judge_reflect.Ptr && value.IsNil():
		b.text('n', "nil")
	case depth > 32:
		judge_fail("the result contains itself.")
	case kind == judge_reflect.Bool && value.Bool():
		b.bytes = append(b.bytes, 't')
	case kind == judge_reflect.Bool:
		b.bytes = append(b.bytes, 'f')
	case kind == judge_reflect.Int32 && judge_isText:
		b.text('s', string(rune(value.Int())))
	case kind == judge_reflect.Uint8 && judge_isText:
		b.text('s', string(rune(value.Uint())))
	case kind <= judge_reflect.Int64:
		b.long('i', value.Int())
	case kind <= judge_reflect.Uintptr:
		b.long('i', int64(value.Uint()))
	case kind <= judge_reflect.Float64:
		number := value.Float()
		b.long('d', *(*int64)(judge_unsafe.Pointer(&number)))
	case kind == judge_reflect.String:
		b.text('s', value.String())
	case kind == judge_reflect.Interface:
		b.write(value.Elem(), depth)
	case kind == judge_reflect.Slice && judge_isText && value.Type().Elem().Kind() == judge_reflect.Uint8:
		b.text('C', string(value.Bytes()))
	case kind == judge_reflect.Slice || kind == judge_reflect.Array:
		start := len(b.bytes)
		b.open('[', value.Len())
		for i := 0; i < value.Len(); i++ {
			b.write(value.Index(i), depth+1)
		}
		b.pack(start)
	case kind == judge_reflect.Ptr && judge_isNode(value.Type()):
		b.open('@', judge_numberOf(value))
	default:
		b.text('o', "a "+value.Type().String())
	}
}

// pack makes an I list of the last list, which is at start, if its items allow that.
func (b *judge_buffer) pack(start int) {
	items := b.bytes[start+5:]
	for item := items; len(item) > 0; item = item[9:] {
		if item[0] != 'i' {
			return
		}
		if sign := byte(int8(item[4]) >> 7); item[5] != sign || item[6] != sign || item[7] != sign || item[8] != sign {
			return
		}
	}
	b.bytes[start] = 'I'
	for b.bytes = b.bytes[:start+5]; len(items) > 0; items = items[9:] {
		b.bytes = append(b.bytes, items[1], items[2], items[3], items[4])
	}
}

func judge_isNode(pointer judge_reflect.Type) bool {
	if judge_numbers == nil {
		judge_nodeType, judge_nodeFields = pointer, judge_fields(pointer.Elem(), judge_wanted)
		judge_numbers, judge_slabNumbers = map[uintptr]int32{}, nil
		if slab := judge_slabs[pointer.Elem()]; slab.IsValid() {
			judge_slab, judge_nodeSize = slab.Pointer(), pointer.Elem().Size()
			judge_slabNumbers = make([]int32, slab.Len())
			judge_queue = make([]judge_unsafe.Pointer, 0, slab.Len())
		}
	}
	return pointer == judge_nodeType && judge_nodeFields != nil
}

func judge_numberOf(node judge_reflect.Value) int {
	if node.IsNil() {
		return -1
	}
	address := node.Pointer()
	meet := func() int32 {
		judge_queue = append(judge_queue, judge_unsafe.Pointer(node.Pointer()))
		judge_nodeCount++
		return int32(judge_nodeCount)
	}
	if offset := address - judge_slab; offset < uintptr(len(judge_slabNumbers))*judge_nodeSize {
		number := &judge_slabNumbers[offset/judge_nodeSize]
		if *number == 0 {
			*number = meet()
			judge_reused++
		}
		return int(*number) - 1
	}
	if judge_numbers[address] == 0 {
		judge_numbers[address] = meet()
	}
	return int(judge_numbers[address]) - 1
}

func judge_writeNodes() {
	nodeType := judge_nodeType.Elem()
	for at := 0; at < len(judge_queue); at++ {
		node := judge_reflect.NewAt(nodeType, judge_queue[at]).Elem()
		judge_values.write(node.FieldByIndex(judge_nodeFields[0].Index), 0)
		for i := 1; i < len(judge_nodeFields); i++ {
			link := node.FieldByIndex(judge_nodeFields[i].Index)
			if link.Kind() == judge_reflect.Ptr {
				judge_targets.word(judge_numberOf(link))
				continue
			}
			judge_targets.word(link.Len())
			for i := 0; i < link.Len(); i++ {
				judge_targets.word(judge_numberOf(link.Index(i)))
			}
		}
	}
	judge_numbers, judge_queue = nil, nil
}

// What the glue calls

// judge_begin gives the number of steps.
func judge_begin() int {
	input := make([]byte, 1<<16)
	if file, err := judge_os.Stdin.Stat(); err == nil && file.Size() > 0 {
		input = make([]byte, file.Size()+1)
	}
	for size := 0; ; {
		count, err := judge_os.Stdin.Read(input[size:])
		if size += count; err != nil {
			judge_input.bytes = input[:size]
			break
		}
		if size == len(input) {
			input = append(input, input...)
		}
	}
	for _, groups := judge_input.next(); groups > 0; groups-- {
		_, parts := judge_input.next()
		_, length := judge_input.next()
		group := &judge_group{kind: string(judge_input.take(int(length))), first: len(judge_groupOf)}
		group.values = judge_input
		for ; parts > 1; parts-- {
			group.count = judge_input.skip()
		}
		judge_groupOf = append(judge_groupOf, make([]*judge_group, group.count)...)
		for i := group.first; i < len(judge_groupOf); i++ {
			judge_groupOf[i] = group
		}
	}
	judge_values.bytes = make([]byte, 5, 5+9*len(judge_groupOf)) // room for the list's tag and count
	judge_record.WriteString("C")
	_, count := judge_input.next()
	return int(count / 2)
}

func judge_nextStep() int64 {
	_, operation := judge_input.next()
	judge_source = &judge_input
	if tag, length := judge_input.next(); tag == 'n' {
		judge_input.take(int(length))
		judge_source = &judge_cursor{bytes: judge_replies.bytes[judge_lastReply:]}
	}
	return operation
}

func judge_argument(pointer interface{}) {
	judge_source.read(judge_reflect.ValueOf(pointer).Elem())
}

// judge_reply takes several results for a list of them.
func judge_reply(results ...interface{}) {
	judge_isText = judge_wanted == "char" || judge_wanted == "string" || judge_wanted == "line"
	judge_replyCount++
	judge_lastReply = len(judge_replies.bytes)
	if len(results) > 1 {
		judge_replies.open('[', len(results))
	}
	for _, result := range results {
		judge_replies.write(judge_reflect.ValueOf(result), 0)
	}
	if judge_numbers != nil {
		judge_writeNodes()
	}
}

func judge_end() {
	var out judge_buffer
	flush := func(part judge_buffer) {
		judge_record.Write(out.bytes)
		judge_record.Write(part.bytes)
		out.bytes = nil
	}
	out.open('[', 3)
	header := judge_buffer{judge_values.bytes[:0]}
	header.open('[', judge_nodeCount)
	judge_values.pack(0)
	flush(judge_values)
	out.open('I', len(judge_targets.bytes)/4)
	flush(judge_targets)
	out.long('i', int64(judge_reused))
	out.open('[', judge_replyCount)
	flush(judge_replies)
}

func judge_say(line string) { judge_os.Stderr.WriteString(line + "\n") }

func judge_fail(cause string) {
	judge_say("The judge cannot make this call: " + cause)
	judge_os.Exit(2)
}

// judge_reportPanic prints what Go would, but only the attempt's own frames.
func judge_reportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	switch value := judge_reflect.ValueOf(cause); known := cause.(type) {
	case error:
		judge_say("panic: " + known.Error())
	default:
		if value.CanInt() {
			judge_say("panic: " + judge_strconv.FormatInt(value.Int(), 10))
		} else {
			judge_say("panic: " + value.String())
		}
	}
	callers := make([]uintptr, 32)
	frames := judge_runtime.CallersFrames(callers[:judge_runtime.Callers(0, callers)])
	for more := true; more; {
		var frame judge_runtime.Frame
		frame, more = frames.Next()
		if frame.File == judge_attempt {
			judge_say(frame.Function + "(...)\n\t" + frame.File + ":" + judge_strconv.Itoa(frame.Line))
		}
	}
	judge_os.Exit(2)
}
