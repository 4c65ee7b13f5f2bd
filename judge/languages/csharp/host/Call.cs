using System;
using System.IO;
using System.Reflection;
using Microsoft.Win32.SafeHandles;

namespace Judge;

/// <summary>Takes the steps of one case: see docs/hosts.md. stager.ts writes the words.</summary>
static class Call
{
    public static void Run(string path, string[] words)
    {
        var input = new WireReader(ReadInput());
        var fitter = new Fitter(new InputNodes((Array)input.Read()));
        var steps = (Array)input.Read();
        var record = new FileStream(
            Environment.GetEnvironmentVariable("JUDGE_RESULT"), FileMode.Append, FileAccess.Write, FileShare.ReadWrite, 0);

        record.WriteByte(1);
        var types = Assembly.LoadFile(path).GetTypes();
        var methods = new Method[words.Length - 2];
        for (int at = 0; at < methods.Length; at++) methods[at] = new Method(types, words[at + 2]);
        int changes = int.Parse(words[0]);
        var replies = new Replies(words[1] == "copy" ? fitter.Nodes : null);
        var owner = Array.Find(methods, method => !method.Info.IsStatic)?.Info.ReflectedType;

        record.WriteByte(1);
        object target = null, reply = null;
        for (int at = 0; at < steps.Length; at += 2)
        {
            int operation = Convert.ToInt32(steps.GetValue(at));
            var given = (Array)steps.GetValue(at + 1) ?? new[] { reply };
            if (operation < 0)
            {
                if (owner != null) target = fitter.Construct(owner, given);
                continue;
            }
            var method = methods[operation];
            var arguments = fitter.Arguments(method.Info, method.Parameters, given);
            reply = Launcher.Invoke(method.Info, target, arguments);
            if (changes >= 0) reply = arguments[changes];
            replies.Add(method.Reply == "none" ? null : reply, method.Reply);
        }
        replies.WriteTo(record);
        // A thread that the attempt left running must not hold up the verdict.
        Environment.Exit(0);
    }

    static byte[] ReadInput()
    {
        var stream = new FileStream(new SafeFileHandle(0, false), FileAccess.Read, 0);
        var bytes = new byte[stream.Length];
        stream.ReadExactly(bytes);
        // Asking for the handle moves the descriptor to the end, where the attempt finds no input.
        _ = stream.SafeFileHandle;
        return bytes;
    }
}

/// <summary>One of the attempt's methods, given as "OWNER NAME PARAMETERS OVERLOAD REPLY".</summary>
class Method
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    public readonly MethodInfo Info;
    public readonly ParameterInfo[] Parameters;
    /// <summary>"none", "value" or a kind of nodes.</summary>
    public readonly string Reply;

    public Method(Type[] types, string description)
    {
        var parts = description.Split(' ');
        string owner = parts[0], name = parts[1];
        int count = int.Parse(parts[2]), overload = int.Parse(parts[3]);
        foreach (var type in types)
        {
            if (type.Name != (owner == "" ? "Program" : owner)) continue;
            foreach (var method in type.GetMethods(Any))
            {
                // The compiler makes a top-level function a method of Program, under a longer name.
                bool isNamed = owner == "" ? method.Name.Contains("g__" + name + "|") : method.Name == name;
                if (isNamed && method.GetParameters().Length == count && overload-- >= 0) Info = method;
            }
        }
        if (Info == null || Info.ContainsGenericParameters)
            throw new Misfit($"{name} cannot be called. Make it a method of a class, with no type parameters.");
        Parameters = Info.GetParameters();
        Reply = parts[4];
    }
}
