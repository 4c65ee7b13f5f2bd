using System;
using System.Text;

namespace Judge;

class NodeNumber(int number)
{
    public readonly int Number = number;
}

/// <summary>Reads the judge's values: see docs/hosts.md.</summary>
class WireReader(byte[] bytes)
{
    int at;

    public object Read()
    {
        char tag = (char)bytes[at++];
        if (tag is 't' or 'f') return tag == 't';
        if (tag == 'i') return BitConverter.ToInt64(bytes, Take(8));
        if (tag == 'd') return BitConverter.ToDouble(bytes, Take(8));
        int count = BitConverter.ToInt32(bytes, Take(4));
        if (tag == '@') return count < 0 ? null : new NodeNumber(count);
        if (tag == 'I')
        {
            var integers = new int[count];
            Buffer.BlockCopy(bytes, Take(4 * count), integers, 0, 4 * count);
            return integers;
        }
        if (tag == '[') return ReadList(count);
        string text = Encoding.UTF8.GetString(bytes, Take(count), count);
        return tag == 'n' ? null : tag == 'C' ? text.ToCharArray() : text;
    }

    object[] ReadList(int count)
    {
        var items = new object[count];
        for (int index = 0; index < count; index++) items[index] = Read();
        return items;
    }

    int Take(int size) => (at += size) - size;
}
