using System;
using System.Collections.Generic;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>Sees to it that each intent gets exactly one reply.</summary>
    internal sealed class Replies
    {
        private const int WaitingMax = 1024;
        /// <summary>A result can be among the frames that the server drops for a client that has fallen behind.</summary>
        private const double PatienceSeconds = 10;

        private readonly List<(uint Sequence, double At, bool IsSent, Action<Reply>? Done)> waiting = new();
        private readonly ClientEvents events;
        private uint lastSequence;

        public Replies(ClientEvents events) => this.events = events;

        /// <summary>Gives the intent's sequence.</summary>
        public uint Expect(double now, bool isSent, Action<Reply>? done)
        {
            if (waiting.Count >= WaitingMax)
                throw new InvalidOperationException($"{WaitingMax} intents have no reply yet: send fewer, and call Poll each frame");
            waiting.Add((++lastSequence, now, isSent, done));
            return lastSequence;
        }

        public void Take(IntentResult result)
        {
            var index = waiting.FindIndex(intent => intent.Sequence == result.Sequence);
            if (index >= 0) Answer(index, new Reply(result.Refusal, result.Tick));
        }

        /// <summary>Answers those that will get no result.</summary>
        public void GiveUp(double now, bool isConnected)
        {
            for (var index = 0; index < waiting.Count;)
            {
                if (!waiting[index].IsSent) Answer(index, new Reply(Refusal.TryAgain, 0));
                else if (!isConnected || now - waiting[index].At > PatienceSeconds) Answer(index, Reply.Lost);
                else index++;
            }
        }

        private void Answer(int index, Reply reply)
        {
            if (waiting[index].Done is { } done) events.Later(() => done(reply));
            waiting.RemoveAt(index);
        }
    }
}
