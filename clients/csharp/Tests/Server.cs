using System.Diagnostics;
using System.Text.Json.Nodes;

namespace Aggrod.Client.Tests;

/// <summary>A real aggrod with a key, on a port of its own.</summary>
internal sealed class Server : IDisposable
{
    public const string Key = "a-key-for-tests-that-is-long-enough";

    private readonly Process process;

    /// <summary>No player's grace runs out, however slow the machine is.</summary>
    public Server(params string[] flags)
    {
        process = Start(Program, ["serve", "--json", "--log-level", "error", "--listen", "127.0.0.1:0", "--key", Key,
            "--seed", "1", "--threads", "1", "--reconnect-grace", "300", .. flags]);
        var line = process.StandardOutput.ReadLineAsync();
        if (!line.Wait(Game.Patience)) process.Kill();
        Address = "http://" + JsonNode.Parse(line.Result ?? throw new InvalidOperationException("aggrod did not start"))!["address"];
    }

    public static string Program { get; set; } = "";

    public string Address { get; }

    public static string Token(params string[] flags) => Run(Program, ["token", "--key", Key, "--player", "Ada", .. flags]).Trim();

    /// <summary>Runs a program to its end, and gives its output.</summary>
    public static string Run(string program, string[] arguments, string token = "")
    {
        using var run = Start(program, arguments, token);
        var output = run.StandardOutput.ReadToEndAsync();
        if (!run.WaitForExit(Game.Patience)) run.Kill();
        run.WaitForExit();
        Check.Equal(0, run.ExitCode, $"the exit status of {arguments[0]}, which printed \"{output.Result}\",");
        return output.Result;
    }

    public string Order(params string[] arguments) => Run(Program, [.. arguments, "--target", Address, "--key", Key]);

    public void Signal(string name) => Run("sh", ["-c", $"kill -{name} {process.Id}"]);

    public void Dispose()
    {
        process.Kill();
        process.WaitForExit();
        process.Dispose();
    }

    private static Process Start(string program, string[] arguments, string token = "")
    {
        var start = new ProcessStartInfo(program, arguments) { RedirectStandardOutput = true };
        // The developer's own settings could point a server at a real database.
        foreach (var name in start.Environment.Keys.Where(name => name.StartsWith("AGGROD_", StringComparison.Ordinal)).ToList())
            start.Environment.Remove(name);
        start.Environment.Remove("DATABASE_URL");
        if (token.Length > 0) start.Environment["AGGROD_TOKEN"] = token;
        return Process.Start(start)!;
    }
}
