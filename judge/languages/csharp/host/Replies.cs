using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Judge;

/// <summary>Writes down replies and their nodes: see docs/hosts.md. `input` is given where a copy is wanted.</summary>
class Replies(InputNodes input)
{
    /// <summary>A list that is nested deeper than any result's type contains itself.</summary>
    const int DeepestList = 16;

    readonly BinaryWriter replies = new(new MemoryStream()), values = new(new MemoryStream()), targets = new(new MemoryStream());
    readonly List<object> nodes = [];
    Dictionary<object, int> numbers;
    NodeClass shape;
    string kind;
    int count, written, reused;
    bool isTooDeep;

    public void Add(object reply, string kind)
    {
        this.kind = kind is "none" or "value" ? null : kind;
        count++;
        if (kind == "linked" && input == null && reply != null && IsNode(reply) && AddChain(reply)) return;
        // A later reply may have the same nodes, changed.
        numbers = null;
        Write(replies, reply, 0);
        if (numbers != null) WriteNodes();
    }

    public void WriteTo(Stream record)
    {
        var output = new BinaryWriter(new BufferedStream(record));
        Heading(output, '[', 3);
        Append(output, '[', written, values);
        Append(output, 'I', (int)targets.BaseStream.Length / 4, targets);
        Write(output, reused, 0);
        Append(output, '[', count, replies);
        output.Flush();
    }

    public static object[] ItemsOf(IEnumerable sequence)
    {
        var items = new List<object>();
        foreach (object item in sequence) items.Add(item);
        return items.ToArray();
    }

    /// <summary>A list that ends needs no table of the nodes met, which is most of the cost.</summary>
    bool AddChain(object head)
    {
        var next = shape.Links[0];
        int length = 0;
        for (object node = head, mark = null; node != null; node = next.GetValue(node))
        {
            if (node == mark) return false;
            // The mark moves up at each power of two, so a circle comes back to it.
            if ((++length & (length - 1)) == 0) mark = node;
        }
        Heading(replies, '@', written);
        for (object node = head; length-- > 0; node = next.GetValue(node))
        {
            Write(values, shape.Value.GetValue(node), 0);
            written++;
            targets.Write(length > 0 ? written : -1);
        }
        return true;
    }

    void Write(BinaryWriter to, object value, int depth)
    {
        if (value == null) Text(to, 'n', "null");
        else if (value is bool truth) to.Write(truth ? 't' : 'f');
        else if (value is int or long or uint or short or ushort or byte or sbyte)
        {
            to.Write((byte)'i');
            to.Write(value is int small ? small : Convert.ToInt64(value));
        }
        else if (value is string or char) Text(to, 's', value.ToString());
        else WriteOther(to, value, depth);
    }

    void WriteOther(BinaryWriter to, object value, int depth)
    {
        if (value is double or float or decimal)
        {
            to.Write('d');
            // A float widens to the double that prints as it does.
            to.Write(value is double exact ? exact : double.Parse(value.ToString()));
        }
        else if (IsNode(value)) Heading(to, '@', NumberOf(value));
        else if (value is IEnumerable sequence and not IDictionary && !(isTooDeep |= depth > DeepestList)) WriteList(to, sequence, depth);
        else Text(to, value is ulong || value.GetType().Name is "BigInteger" or "Int128" or "UInt128" ? 'r' : 'o', Describe(value));
    }

    void WriteList(BinaryWriter to, IEnumerable sequence, int depth)
    {
        var integers = sequence.GetType() == typeof(int[]) ? (int[])sequence : (sequence as List<int>)?.ToArray();
        if (integers != null)
        {
            var bytes = new byte[4 * integers.Length];
            Buffer.BlockCopy(integers, 0, bytes, 0, bytes.Length);
            Heading(to, 'I', integers.Length);
            to.Write(bytes);
            return;
        }
        var items = ItemsOf(sequence);
        if (sequence is Array { Rank: 2 } grid)
        {
            var rows = new object[grid.GetLength(0)];
            int width = grid.GetLength(1);
            for (int row = 0; row < rows.Length; row++) rows[row] = items[(row * width)..((row + 1) * width)];
            items = rows;
        }
        Heading(to, '[', items.Length);
        foreach (object item in items) Write(to, item, depth + 1);
    }

    /// <summary>A record prints all that it leads to, which may have no end.</summary>
    static string Describe(object value) => value.GetType().IsValueType ? value.ToString() : $"<{value.GetType().Name.Split('`')[0]}>";

    bool IsNode(object value)
    {
        if (kind == null) return false;
        if (shape != null && shape.Type.IsInstanceOfType(value)) return true;
        var found = new NodeClass(value.GetType(), kind);
        if (found.IsComplete) shape ??= found;
        return shape == found;
    }

    int NumberOf(object node)
    {
        if (node == null) return -1;
        numbers ??= new(ReferenceEqualityComparer.Instance);
        if (!numbers.TryAdd(node, written + nodes.Count)) return numbers[node];
        nodes.Add(node);
        return written + nodes.Count - 1;
    }

    void WriteNodes()
    {
        for (int at = 0; at < nodes.Count; at++)
        {
            Write(values, shape.Value.GetValue(nodes[at]), 0);
            foreach (var link in shape.Links)
            {
                object target = link.GetValue(nodes[at]);
                if (kind != "graph") targets.Write(NumberOf(target));
                else WriteNeighbors(target == null ? [] : ItemsOf((IEnumerable)target));
            }
        }
        written += nodes.Count;
        nodes.Clear();
        foreach (object original in input?.All ?? [])
            if (original != null && numbers.ContainsKey(original)) reused++;
    }

    void WriteNeighbors(object[] neighbors)
    {
        targets.Write(neighbors.Length);
        foreach (object neighbor in neighbors) targets.Write(NumberOf(neighbor));
    }

    static void Heading(BinaryWriter to, char tag, int count)
    {
        to.Write(tag);
        to.Write(count);
    }

    static void Text(BinaryWriter to, char tag, string text)
    {
        var bytes = Encoding.UTF8.GetBytes(text);
        Heading(to, tag, bytes.Length);
        to.Write(bytes);
    }

    static void Append(BinaryWriter to, char tag, int count, BinaryWriter part)
    {
        Heading(to, tag, count);
        to.Write(((MemoryStream)part.BaseStream).GetBuffer(), 0, (int)part.BaseStream.Length);
    }
}
