// Runs each public method of the classes named *Tests. The usual test frameworks would need NuGet.

using System.Reflection;
using Aggrod.Client.Tests;

if (args is not [var aggrod, var example, var frames, var filter])
{
    Console.Error.WriteLine("Run this with tests/csharp.");
    return 2;
}
(Server.Program, LiveTests.Example, RecordedTests.Folder) = (aggrod, example, frames);

var tests = typeof(Check).Assembly.GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .Where(test => !test.IsSpecialName && NameOf(test).Contains(filter, StringComparison.OrdinalIgnoreCase))
    .ToList();
var failures = 0;
// The live ones mostly wait, so each has a thread, and the sockets keep the pool.
var threads = tests.Select(test => new Thread(() => Run(test))).ToList();
threads.ForEach(thread => thread.Start());
threads.ForEach(thread => thread.Join());
Console.WriteLine($"C# client: {tests.Count - failures} of {tests.Count} tests pass.");
return failures == 0 && tests.Count > 0 ? 0 : 1;

static string NameOf(MethodInfo test) => $"{test.DeclaringType!.Name}.{test.Name}";

void Run(MethodInfo test)
{
    try
    {
        test.CreateDelegate<Action>()();
    }
    catch (Exception error)
    {
        Interlocked.Increment(ref failures);
        Console.WriteLine($"FAILED {NameOf(test)}: {error}");
    }
}
