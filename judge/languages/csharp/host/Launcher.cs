using System;
using System.Reflection;

namespace Judge;

/// <summary>Starts an attempt: host.dll ATTEMPT program [ARGUMENT...], or ATTEMPT call CALLEE...</summary>
static class Launcher
{
    const long RuntimeMb = 40;

    static void Main(string[] words)
    {
        AppDomain.CurrentDomain.UnhandledException += (_, crash) => Report((Exception)crash.ExceptionObject);
        LimitHeap();
        var rest = new string[words.Length - 2];
        Array.Copy(words, 2, rest, 0, rest.Length);
        if (words[1] == "call") Call.Run(words[0], rest);
        else RunProgram(Assembly.LoadFile(words[0]).EntryPoint, rest);
    }

    static void RunProgram(MethodInfo main, string[] words)
    {
        var arguments = main.GetParameters().Length == 0 ? null : new object[] { words };
        if (Invoke(main, null, arguments) is int code) Environment.ExitCode = code;
    }

    public static object Invoke(MethodInfo method, object target, object[] arguments) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);

    /// <summary>Makes the collector run before garbage passes the memory limit.</summary>
    static void LimitHeap()
    {
        if (!long.TryParse(Environment.GetEnvironmentVariable("JUDGE_MEMORY_MB"), out long limit)) return;
        AppContext.SetData("GCHeapHardLimit", (ulong)(limit - RuntimeMb) << 20);
        GC.RefreshMemoryLimit();
    }

    /// <summary>Prints an exception with the attempt's own frames, which are those that have a line.</summary>
    static void Report(Exception error)
    {
        while (error is TypeInitializationException or TargetInvocationException && error.InnerException != null)
            error = error.InnerException;
        if (error is Misfit) Console.Error.WriteLine(error.Message);
        else
        {
            Console.Error.WriteLine($"Unhandled exception. {error.GetType()}: {error.Message}");
            // Finding lines takes memory.
            if (error is not OutOfMemoryException)
                foreach (string frame in Array.FindAll((error.StackTrace ?? "").Split('\n'), HasLine))
                    Console.Error.WriteLine(frame);
        }
        Environment.Exit(1);
    }

    static bool HasLine(string frame) => frame.Contains(":line ");
}

/// <summary>The attempt cannot be called as it is written. The message names the cause and the fix.</summary>
class Misfit(string message) : Exception(message);
