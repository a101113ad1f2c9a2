using System.Numerics;
using Aggrod.V1;
using static Aggrod.Client.Tests.Script;

namespace Aggrod.Client.Tests;

internal static class SteeringTests
{
    public static void AHeldDirectionIsRepeatedAndChangesAreThrottled()
    {
        using var script = Joined();
        script.Pass(0.5, () => script.Client.Steer(0, 0));
        Check.Equal(0, script.Intents.Count);
        script.Pass(2.5, () => script.Client.Steer(1, 0));
        Check.Equal(3, script.Intents.Count);
        script.Pass(1, () => script.Client.Steer((float)Math.Cos(script.Seconds * 9), (float)Math.Sin(script.Seconds * 9)));
        Check.Near(18, script.Intents.Count - 3, 2);
        script.Client.Steer(0, 0);
        script.Pass(0.06);
        Check.Equal(new Intent.Types.Steer(), script.Intents[^1].Steer);
        Check.Throws<ArgumentException>("not a number", () => script.Client.Steer(float.NaN, 0));
    }

    public static void AStopOrATakeoverThatIsRefusedIsFollowedByAStop()
    {
        using var script = Joined();
        var replies = new List<Refusal>();
        script.Client.Events.Steered += reply => replies.Add(reply.Refusal);
        script.Client.Steer(1, 0);
        script.Client.MoveTo(new Vector3(9, 0, 9));
        foreach (var refusal in new[] { Refusal.Blocked, Refusal.RateLimited, Refusal.Unspecified })
        {
            script.Give(Answer(At(102), script.Intents[^1], refusal, 101));
            script.Pass(0.5);
        }
        Check.Equal("1  0 0", string.Join(' ', script.Intents.Select(intent => intent.Steer?.X)));
        Check.SameSet([Refusal.RateLimited, Refusal.Unspecified], replies);
    }

    public static void ThePlayerMovesAtOnceAndALateRouteCausesNoJump()
    {
        using var script = Joined();
        var me = script.World.Me!;
        void Watch() => Check.Near(6 * Math.Min(script.Seconds, 0.5), me.Position.X, 0.01);
        script.Client.Steer(1, 0);
        script.Pass(0.3, Watch);
        script.Give(Answer(At(106, Walks(Me, 106, 0, 12)), script.Intents[0], Refusal.Unspecified, 106));
        script.Pass(0.2, Watch);
        script.Client.Steer(0, 0);
        script.Pass(0.3, Watch);
        var stop = new Event { EntityId = Me, Tick = 116, Stopped = new Stopped { Position = new Vec3 { X = 3 } } };
        script.Give(Answer(At(116, stop), script.Intents[1], Refusal.Unspecified, 116));
        script.Pass(0.3, Watch);
    }

    public static void ARefusalEasesThePlayerBackAndATeleportDoesNot()
    {
        using var script = Joined();
        var me = script.World.Me!;
        script.Client.MoveTo(new Vector3(0, 0, 20));
        script.Pass(0.2);
        script.Give(Answer(At(104), script.Intents[0], Refusal.Blocked, 104));
        Check.Near(1.2, me.Position.Z, 0.01);
        script.Pass(1);
        Check.Near(0, me.Position.Z, 0.01);
        script.Give(At(124, new Event { EntityId = Me, Tick = 124, Stopped = new() { Position = new() { Z = 2 }, Teleported = true } }));
        Check.Equal(2, me.Position.Z);
    }

    public static void StatusesChangeThePredictedSpeed()
    {
        foreach (var (effect, metres) in new[] { ("slow", 1.5), ("root", 0), ("damage_taken", 3) })
        {
            using var script = Joined();
            var status = new Status { Id = "a", Effect = effect, Factor = 0.5f, RemainingMs = 9000 };
            script.Give(At(100, new Event { EntityId = Me, Tick = 100, StatusGained = new StatusGained { Status = status } }));
            script.Client.Steer(3, 0);
            script.Pass(0.5);
            Check.Near(metres, script.World.Me!.Position.X, 0.01, effect);
        }
    }

    private static Frame Answer(Frame frame, Intent intent, Refusal refusal, ulong tick)
    {
        frame.Results.Add(new IntentResult { Sequence = intent.Sequence, Refusal = refusal, Tick = tick });
        return frame;
    }
}
