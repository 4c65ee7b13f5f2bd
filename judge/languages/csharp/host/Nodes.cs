using System;
using System.Reflection;

namespace Judge;

/// <summary>The fields of a class of nodes, the judge's or the attempt's own.</summary>
class NodeClass
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;

    public readonly Type Type;
    public readonly FieldInfo Value;
    public readonly FieldInfo[] Links;

    public NodeClass(Type type, string kind)
    {
        Type = type;
        Value = Field("val") ?? Field("value") ?? Field("data");
        Links = Array.ConvertAll(LinkNames(kind), Field);
    }

    public bool IsComplete => Type.IsClass && Value != null && Array.IndexOf(Links, null) < 0;

    public static string[] LinkNames(string kind) => kind switch
    {
        "linked" => ["next"],
        "tree" => ["left", "right"],
        "random" => ["next", "random"],
        _ => ["neighbors"],
    };

    /// <summary>Makes nodes by the shortest constructor, so that the class's other fields are set up.</summary>
    public object[] Make(int count)
    {
        ConstructorInfo shortest = null;
        foreach (var constructor in Type.GetConstructors(Any))
            if (shortest == null || constructor.GetParameters().Length < shortest.GetParameters().Length)
                shortest = constructor;
        var blanks = new object[shortest.GetParameters().Length];
        var nodes = new object[count];
        for (int at = 0; at < count; at++)
            nodes[at] = blanks.Length == 0 ? Activator.CreateInstance(Type, true) : shortest.Invoke(blanks);
        return nodes;
    }

    /// <summary>The field of this name in any letter case, or the one behind such a property.</summary>
    FieldInfo Field(string name)
    {
        foreach (var field in Type.GetFields(Any))
        {
            string bare = field.Name[0] == '<' ? field.Name[1..field.Name.IndexOf('>')] : field.Name.TrimStart('_');
            if (bare.Equals(name, StringComparison.OrdinalIgnoreCase)) return field;
        }
        return null;
    }
}

/// <summary>The input's nodes. A group is made when a parameter shows which class it is to have.</summary>
class InputNodes
{
    readonly Array groups;
    readonly int[] starts;
    public readonly object[] All;

    public InputNodes(Array groups)
    {
        this.groups = groups;
        starts = new int[groups.Length + 1];
        for (int at = 0; at < groups.Length; at++) starts[at + 1] = starts[at] + ((Array)Group(at)[1]).Length;
        All = new object[starts[^1]];
    }

    public object Get(int number, Type type, Fitter fitter)
    {
        if (All[number] == null)
        {
            int group = Array.BinarySearch(starts, number);
            if (group < 0) group = ~group - 1;
            while (starts[group + 1] <= number) group++;
            Make(group, type, fitter);
        }
        return type.IsInstanceOfType(All[number]) ? All[number] : throw new InvalidCastException();
    }

    object[] Group(int at) => (object[])groups.GetValue(at);

    void Make(int at, Type type, Fitter fitter)
    {
        var group = Group(at);
        string kind = (string)group[0];
        var shape = new NodeClass(type, kind);
        if (!shape.IsComplete) throw Incomplete(type, kind);
        var values = (Array)group[1];
        var nodes = shape.Make(values.Length);
        nodes.CopyTo(All, starts[at]);
        var valueType = shape.Value.FieldType;
        var integers = valueType == typeof(int) ? values as int[] : null;
        for (int node = 0; node < nodes.Length; node++)
            shape.Value.SetValue(nodes[node], integers != null ? integers[node] : fitter.Fit(values.GetValue(node), valueType));
        for (int link = 0; link < shape.Links.Length; link++)
        {
            var field = shape.Links[link];
            var targets = NodesAt((Array)group[2 + link]);
            for (int node = 0; node < nodes.Length; node++)
                field.SetValue(nodes[node], kind == "graph" ? fitter.Fit(targets[node], field.FieldType) : targets[node]);
        }
    }

    /// <summary>The nodes with these numbers, or with these lists of numbers.</summary>
    object[] NodesAt(Array numbers)
    {
        var nodes = new object[numbers.Length];
        var integers = numbers as int[];
        for (int at = 0; at < nodes.Length; at++)
        {
            if (integers == null && numbers.GetValue(at) is Array list) nodes[at] = NodesAt(list);
            else if ((integers?[at] ?? Convert.ToInt32(numbers.GetValue(at))) is >= 0 and var number) nodes[at] = All[number];
        }
        return nodes;
    }

    static Misfit Incomplete(Type type, string kind) =>
        new($"{type.Name} cannot hold a node. Use a class with the fields val, {string.Join(", ", NodeClass.LinkNames(kind))}.");
}
