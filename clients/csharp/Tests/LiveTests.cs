using System.Numerics;
using System.Text.Json.Nodes;
using Aggrod.V1;

namespace Aggrod.Client.Tests;

/// <summary>Against the real server.</summary>
internal static class LiveTests
{
    private const string Mill = "hollow_mill";

    public static string Example { get; set; } = "";

    public static void TheExampleKillsAMonster()
    {
        using var server = new Server("--zones", Mill);
        var token = Server.Token("--class", "hunter", "--hp", "100000", "--damage", "100");
        var output = Server.Run(Environment.ProcessPath!, [Example, server.Address], token);
        Check.That(output.StartsWith($"In {Mill}.", StringComparison.Ordinal) && output.Contains("Ada has killed "), output);
    }

    public static void AFightHasThreatAndItsEventsComeOnTheCallersThread()
    {
        using var server = new Server("--zones", Mill);
        using var game = new Game(server.Address, Server.Token("--class", "hunter", "--hp", "100000", "--damage", "1", "--tag", "famous"),
            options => options.WithThreat = true);
        var threads = new HashSet<int>();
        game.Client.Events.Hit += (_, _) => threads.Add(Environment.CurrentManagedThreadId);
        game.UntilPlaying();
        Check.SameSet(["famous"], game.World.Standing!.Standing.Tags);
        Check.Equal("UnknownSkill", game.Ask(done => game.Client.UseSkill("fly", done: done)));
        Check.Equal("UnknownDoor", game.Ask(done => game.Client.UseDoor("none", true, done)));
        Check.Equal("Accepted", game.Ask(game.Client.Sit));
        Check.That(game.Me.State.Stance.Sitting);
        Check.Equal("Accepted", game.Ask(done => game.Client.MoveTo(new Vector3(44, 0, 10), done: done)));
        game.Until(() => game.Me.State.Route == null);
        game.Until(() =>
        {
            var boar = game.World.Actors.Values.Where(actor => actor.State.Kind == "bristleback")
                .MinBy(actor => Vector3.Distance(actor.Position, game.Me.Position))!;
            game.Ask(done => game.Client.Attack(boar.Id, done));
            return threads.Count > 0 && game.World.Threat?.Entries.Any(entry => entry.EntityId == game.Me.Id) == true;
        });
        Check.SameSet([Environment.CurrentManagedThreadId], threads);
        game.Client.Leave();
        Check.Equal(null, game.UntilEnded());
    }

    public static void SteeringIsPredictedGoesOnWhileHeldAndEndsWhereTheServerSays()
    {
        using var server = new Server("--zones", Mill);
        using var game = new Game(server.Address, Server.Token("--hp", "100000"), options => options.SilenceSeconds = 90);
        game.UntilPlaying();
        Check.Equal("Accepted", game.Ask(done => game.Client.MoveTo(new Vector3(36.5f, 0, 29.5f), done: done)));
        game.Until(() => game.Me.State.Route == null && !game.Me.IsWalking);

        game.IsDeaf = true;
        game.Client.Steer(0, 1);
        game.Until(() => game.Me.Position.Z > 30.5);
        Check.Near(29.5, game.Me.State.Position.Z, 0.01);
        game.IsDeaf = false;

        // The map's edge is 25 m away, and one steer gives 12.
        game.Until(() => game.Me.State.Position.Z > 54);
        game.Client.Steer(-1, 0);
        game.Until(() => game.Me.State.Position.X < 35);
        var hasStopped = false;
        game.Client.Events.Stopped += (actor, _) => hasStopped |= actor == game.Me;
        game.Client.Steer(0, 0);
        game.Until(() => hasStopped && Vector3.Distance(game.Me.Position, game.Me.State.Position.ToVector()) < 0.01);
        Check.That(game.Me.Position.Z < 55 && !game.Me.IsWalking);
    }

    public static void ARefusedTokenOrASecondJoinEndsIt()
    {
        using var server = new Server("--zones", Mill);
        var foreign = Server.Run(Server.Program, ["token", "--player", "Ada", "--key", "another-key-that-is-just-as-long-as-it"]).Trim();
        foreach (var token in new[] { "", foreign })
        {
            using var game = new Game(server.Address, token);
            Failure? told = null;
            game.Client.Events.Ended += failure => told = failure;
            game.UntilEnded();
            Check.That(told is { Code: StatusCode.Unauthenticated } && told.Message.Contains("token") && game.Failures.Count == 0, $"{told}");
        }
        using var first = new Game(server.Address, Server.Token());
        using var second = new Game(server.Address, "", options => options.GetToken = () => Task.Run(() => Server.Token()));
        first.UntilPlaying();
        second.UntilPlaying();
        Check.Equal(StatusCode.Aborted, first.UntilEnded()?.Code);
    }

    public static void AFrozenServerIsLeftAndTheSameLifeGoesOnWhenItThaws()
    {
        using var server = new Server("--zones", Mill);
        using var game = new Game(server.Address, Server.Token(), options => options.SilenceSeconds = 3);
        game.UntilPlaying();
        var me = game.Me;
        server.Signal("STOP");
        game.Failures.Clear();
        game.Until(() => game.Failures.Count > 0);
        Check.Equal(StatusCode.DeadlineExceeded, game.Failures[0].Code);
        server.Signal("CONT");
        game.UntilPlaying();
        Check.That(game.Me == me);
        Check.Equal("Accepted", game.Ask(game.Client.Sit));
    }

    public static void ANewMapIsFetched()
    {
        var folder = Directory.CreateTempSubdirectory().FullName;
        try
        {
            var (content, draft) = (Path.Join(folder, "world"), Path.Join(folder, "draft"));
            Server.Run(Server.Program, ["new", content]);
            using var server = new Server("--content", content, "--zones", Mill);
            using var game = new Game(server.Address, Server.Token());
            game.UntilPlaying();
            var (grid, file) = (game.Client.Map!.Grid, Path.Join(content, "maps", Mill + ".txt"));
            var (rows, cell) = (File.ReadAllLines(file), (int)grid.Width + 1);
            Check.Equal((rows.Length * rows[0].Length, 0), (grid.Cells.Length, (int)grid.Cells[cell]));
            rows[1] = "##" + rows[1][2..];
            File.WriteAllLines(draft, rows);
            File.Move(draft, file, overwrite: true);
            game.Until(() => game.Client.Map?.Grid.Cells[cell] == 1);
        }
        finally
        {
            Directory.Delete(folder, recursive: true);
        }
    }

    public static void InAClusterItIsRedirectedAndOutlastsAStoppedNodeAndAFrozenOne()
    {
        var database = Environment.GetEnvironmentVariable("AGGROD_TEST_DATABASE_URL")!;
        Server.Run(Server.Program, ["publish", "config/world", "--database-url", database]);
        Server Node() => new("--cluster", "--database-url", database);
        using Server first = Node(), second = Node();
        var (owner, other) = Settle(first, second);
        using var game = new Game(other.Address, Server.Token("--zone", Mill), options => options.SilenceSeconds = 3);
        game.UntilPlaying();
        Check.That(game.IsOn(owner) && game.Failures.Exists(failure => failure.Code == StatusCode.Unavailable));

        var life = game.Me.Id;
        owner.Signal("TERM");
        game.Until(() => game.Client.State == ClientState.Playing && game.IsOn(other));
        Check.Equal(life, game.Me.Id);

        // It learns of a new node when it connects, so this is another client.
        game.Dispose();
        using var third = Node();
        (owner, other) = Settle(other, third);
        using var later = new Game(owner.Address, Server.Token("--zone", Mill), options => options.SilenceSeconds = 3);
        later.UntilPlaying();
        owner.Signal("STOP");
        later.Until(() => later.Client is { State: ClientState.Playing, Map: not null } && later.IsOn(other));
        Check.That(later.Failures.Exists(failure => failure.Code == StatusCode.DeadlineExceeded));
        Check.Equal("Accepted", later.Ask(later.Client.Sit));
    }

    /// <summary>Waits until both nodes agree and have equal shares, so that nothing more will move.</summary>
    private static (Server Owner, Server Other) Settle(Server first, Server second)
    {
        static List<(string Zone, string Address)> Zones(Server node) => JsonNode.Parse(node.Order("status", "--json"))!["zones"]!
            .AsArray().Select(zone => ($"{zone!["name"]}", $"{zone["address"]}")).Order().ToList();
        for (var deadline = DateTime.UtcNow + Game.Patience; DateTime.UtcNow < deadline; Thread.Sleep(200))
        {
            var zones = Zones(first);
            var (ofFirst, ofSecond) = (zones.Count(zone => zone.Address == first.Address), zones.Count(zone => zone.Address == second.Address));
            if (ofFirst == 0 || ofFirst + ofSecond < zones.Count || Math.Abs(ofFirst - ofSecond) > 1 || !zones.SequenceEqual(Zones(second))) continue;
            return zones.Contains((Mill, first.Address)) ? (first, second) : (second, first);
        }
        throw new TimeoutException("the nodes did not share the zones");
    }
}
