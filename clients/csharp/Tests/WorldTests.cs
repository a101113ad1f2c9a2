using Aggrod.V1;
using static Aggrod.Client.Tests.Script;

namespace Aggrod.Client.Tests;

internal static class WorldTests
{
    public static void AWalkerIsDrawnSmoothlyThroughJitter()
    {
        using var script = Joined();
        var (wolf, last) = (script.World.Actors[Wolf], 0f);
        void Watch()
        {
            if (script.Seconds > 0.3) Check.Near(0.06, wolf.Position.X - last, 0.007);
            last = wolf.Position.X;
        }
        for (ulong frame = 1; frame <= 50; frame++)
        {
            // Every other frame is 80 ms late.
            script.Pass(frame % 2 == 1 ? 0.18 : 0.02, Watch);
            script.Give(frame == 1 ? At(102, Walks(Wolf, 102, 0, 100)) : At(100 + 2 * frame));
        }
        Check.Near(197, script.World.DrawnTick, 0.1);
        script.Give(At(200, new Event { EntityId = Wolf, Tick = 200, Stopped = new Stopped { Position = new Vec3 { X = 29.4f } } }));
        script.Pass(0.1, Watch);
        script.Pass(0.1);
        Check.Equal((29.4f, false), (wolf.Position.X, wolf.IsWalking));
    }

    public static void TheClockFollowsPacePausesAndACheckpoint()
    {
        using var script = Joined();
        void Pace(ulong tick, bool paused, float speed) =>
            script.Give(new Frame { Tick = tick, Epoch = 7, Pace = new Pace { Paused = paused, Speed = speed } });
        Pace(100, true, 1);
        script.Pass(2);
        Check.Equal(100, script.World.DrawnTick);
        Pace(100, false, 4);
        script.Pass(1);
        Check.Near(100 + 80 * 0.85, script.World.DrawnTick, 0.1);
        script.Pass(3);
        Check.Near(100 + 80 * 1.35, script.World.DrawnTick, 0.1, "the tick at which it waits for a silent server");
        script.Close(StatusCode.Unavailable);
        script.PassToNextSocket();
        script.Give(Opening(40));
        Check.Near(37, script.World.DrawnTick, 0.1);
    }

    public static void MotionCastAndFacingFollowFromEvents()
    {
        using var script = Joined();
        var wolf = script.World.Actors[Wolf].State;
        script.Give(At(102, Walks(Wolf, 101, 0, -3)));
        Check.Equal(("05_run", 180f), (wolf.Motion, wolf.Facing.Degrees));
        script.Give(At(112, new Event { EntityId = Wolf, Tick = 112, Stance = new Stance { TargetId = Me } }));
        Check.Equal(("00_idle", 0f, null), (wolf.Motion, wolf.Facing.Degrees, wolf.Route));
        var howl = new Swung { Skill = "howl", Motion = "31_cast", WindUpMs = 500, ChannelMs = 1000, RecoveryMs = 1500 };
        script.Give(At(114, new Event { EntityId = Wolf, Tick = 113, Swung = howl },
            new Event { EntityId = Wolf, Tick = 113, Turned = new Facing { Degrees = 90, HoldMs = 1000 } }));
        Check.Equal(new Cast { Skill = "howl", LengthMs = 500, RemainingMs = 450 }, wolf.Cast);
        script.Give(At(125));
        Check.Equal((new Cast { Skill = "howl", Channel = true, LengthMs = 1000, RemainingMs = 900 }, 90f), (wolf.Cast, wolf.Facing.Degrees));
        script.Give(At(145));
        Check.Equal(("31_cast", 0f, null), (wolf.Motion, wolf.Facing.Degrees, wolf.Cast));
        var stun = new StatusGained { Motion = "42_confused", Status = new Status { Id = "dazed", Effect = "stun" } };
        script.Give(At(147, new Event { EntityId = Wolf, Tick = 147, StatusGained = stun }));
        Check.Equal("42_confused", wolf.Motion);
        script.Give(At(160, new Event { EntityId = Wolf, Tick = 160, StatusLost = new StatusLost { StatusId = "dazed" } }));
        Check.Equal("00_idle", wolf.Motion);
    }

    public static void TheTimeOfDayRunsOnAndASnapshotClearsWhatItLacks()
    {
        using var script = Joined();
        var (frame, wolf) = (At(102), script.World.Actors[Wolf]);
        frame.Clock = new Clock { Day = 1, Hour = 23, DayLengthMs = 24_000 };
        frame.Threat = new ThreatMeter { MonsterId = Wolf };
        frame.Standing = new OwnStanding { Enemies = { "guards" } };
        script.Give(frame);
        script.Give(At(162));
        Check.Equal((2ul, 2.0), (script.World.Clock!.Day, script.World.Clock.Hour));
        Check.Equal((Wolf, "guards"), (script.World.Threat!.MonsterId, script.World.Standing!.Enemies[0]));
        script.Give(Opening(164));
        Check.That(script.World is { Clock: null, Threat: null, Standing: null } && script.World.Actors[Wolf] == wolf);
        script.Give(Opening(10, epoch: 8));
        Check.That(script.World.Actors[Wolf] != wolf);
    }
}
