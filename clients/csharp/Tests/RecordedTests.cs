using System.Text.Json.Nodes;
using Aggrod.V1;
using Google.Protobuf;

namespace Aggrod.Client.Tests;

/// <summary>Replays the frames that all clients share, and compares as clients/frames/README.md says.</summary>
internal static class RecordedTests
{
    public static string Folder { get; set; } = "";

    public static void TheCopyAgreesWithEachView()
    {
        foreach (var file in Files())
        {
            using var script = new Script();
            var views = 0;
            foreach (var line in Lines(file))
            {
                script.Give(Read<Frame>(line["frame"]));
                if (line["view"] is not { } view) continue;
                Compare(view, script.World, $"{Path.GetFileName(file)}, tick {script.World.Tick}");
                views++;
            }
            Check.That(views > 0);
        }
    }

    public static void EachKindOfEventIsRaisedAndEachActorComesAndGoesOnce()
    {
        var kinds = new HashSet<string>();
        foreach (var file in Files())
        {
            using var script = new Script();
            var (events, actors, marks) = (script.Client.Events, new HashSet<Actor>(), new HashSet<ulong>());
            void Note(Actor actor, object kind)
            {
                Check.That(actors.Contains(actor));
                kinds.Add(kind as string ?? kind.GetType().Name);
            }
            events.Appeared += actor => Check.That(actors.Add(actor));
            events.Removed += (actor, _) => Check.That(actors.Remove(actor));
            events.MarkAdded += mark => Check.That(marks.Add(mark.Id));
            events.MarkRemoved += mark => Check.That(marks.Remove(mark.Id));
            events.Renewed += actor => Note(actor, "Renewed");
            events.Interrupted += actor => Note(actor, "Interrupted");
            events.Moved += Note;
            events.Stopped += Note;
            events.StanceChanged += Note;
            events.Swung += Note;
            events.Hit += Note;
            events.Healed += Note;
            events.StatusGained += Note;
            events.StatusLost += Note;
            events.Died += Note;
            events.Decided += Note;
            events.Emoted += Note;
            events.Turned += Note;
            events.ResourceChanged += Note;
            events.Word += Note;
            foreach (var line in Lines(file))
            {
                script.Give(Read<Frame>(line["frame"]));
                Check.SameSet(script.World.Actors.Keys, actors.Select(actor => actor.Id));
                Check.SameSet(script.World.Marks.Keys, marks);
            }
        }
        Check.SameSet(
            "Renewed Interrupted Route Stopped Stance Swung Hit Healed StatusGained StatusLost Died Decision Emoted Facing Resource Word".Split(' '),
            kinds);
    }

    private static string[] Files()
    {
        var files = Directory.GetFiles(Folder, "*.jsonl");
        Check.That(files.Length > 0);
        return files;
    }

    private static IEnumerable<JsonNode> Lines(string file) => File.ReadLines(file).Select(line => JsonNode.Parse(line)!);

    private static T Read<T>(JsonNode? json) where T : IMessage, new() => JsonParser.Default.Parse<T>(json!.ToJsonString());

    private static void Compare(JsonNode view, World world, string where)
    {
        JsonArray List(string key) => view[key]?.AsArray() ?? [];
        var entities = List("entities").Select(Read<Entity>).ToList();
        Check.SameSet(entities.Select(entity => entity.Id), world.Actors.Keys, $"{where}: the entities");
        Check.SameSet(List("marks").Select(id => id!.ToString()), world.Marks.Keys.Select(id => $"{id}"), $"{where}: the marks");
        Check.SameSet(List("doors").Select(Read<DoorState>).Select(door => (door.Id, door.Open)),
            world.Doors.Select(door => (door.Key, door.Value)), $"{where}: the doors");
        foreach (var wanted in entities)
        {
            var (found, who) = (world.Actors[wanted.Id].State, $"{where}, {wanted.Kind} {wanted.Id}");
            Check.Equal(Facts(wanted), Facts(found), who);
            Check.Near(wanted.Position.ToVector(), found.Position.ToVector(), 0.01, $"{who}: the position");
            Check.SameSet(wanted.Statuses.Select(status => (status.Id, status.Stacks)),
                found.Statuses.Select(status => (status.Id, status.Stacks)), $"{who}: the statuses");
            foreach (var status in wanted.Statuses)
                Check.Near(status.RemainingMs, found.Statuses.First(own => own.Id == status.Id).RemainingMs, 1, $"{who}: {status.Id}");
            Check.SameSet(wanted.Resources.Select(bar => bar.Id), found.Resources.Select(bar => bar.Id), $"{who}: the resources");
            foreach (var bar in wanted.Resources)
                Check.Near(bar.Value, found.Resources.First(own => own.Id == bar.Id).Value, 0.01, $"{who}: {bar.Id}");
        }
    }

    private static string Facts(Entity entity) =>
        $"{(entity.Role, entity.Kind, entity.Relation, entity.Hp, entity.MaxHp, entity.Cast?.Skill)} " +
        $"{(entity.Stance?.Mode ?? default, entity.Stance?.TargetId ?? 0, entity.Stance?.Sitting ?? false)}";
}
