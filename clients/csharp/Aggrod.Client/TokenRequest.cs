using System;
using System.Threading.Tasks;

namespace Aggrod.Client
{
    /// <summary>One call for a token. It is polled and not awaited, so that nothing runs on another thread.</summary>
    internal sealed class TokenRequest
    {
        private const double PatienceSeconds = 30;

        private readonly Task<string> task;
        private readonly double deadline;

        public TokenRequest(ClientOptions options, double now)
        {
            task = Ask(options);
            deadline = now + PatienceSeconds;
        }

        public string? Token => task.IsCompletedSuccessfully ? task.Result ?? "" : null;

        public Failure? FailureAt(double now)
        {
            var reason = task.IsFaulted ? task.Exception.GetBaseException().Message
                : task.IsCanceled ? "it was cancelled"
                : !task.IsCompleted && now > deadline ? $"it took over {PatienceSeconds} s"
                : null;
            return reason == null ? null : new Failure(StatusCode.Unavailable, "GetToken has failed: " + reason);
        }

        private static Task<string> Ask(ClientOptions options)
        {
            if (options.GetToken == null) return Task.FromResult(options.Token);
            try
            {
                return options.GetToken() ?? throw new InvalidOperationException("it gave null");
            }
            catch (Exception error)
            {
                return Task.FromException<string>(error);
            }
        }
    }
}
