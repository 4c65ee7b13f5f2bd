using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Threading;

/// <summary>Serves the csc.dll that its first argument names: see judge/build/warm_compiler.ts.</summary>
static class WarmCompiler
{
    static void Main(string[] words)
    {
        var requests = new BlockingCollection<string>();
        new Thread(() =>
        {
            var input = new StreamReader(Console.OpenStandardInput());
            while (input.ReadLine() is string line) requests.Add(line);
            Process.GetCurrentProcess().Kill();
        }) { IsBackground = true }.Start();

        var compile = Assembly.LoadFrom(words[0]).EntryPoint;
        Console.WriteLine(words[1]);
        while (true)
        {
            var status = compile.Invoke(null, new object[] { requests.Take().Split('\0') });
            Console.WriteLine($"\n{words[1]}{status}");
            // The libraries that a build has mapped are released only by their finalizers.
            GC.Collect();
        }
    }
}
