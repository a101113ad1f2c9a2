// Hunts the nearest monster, and leaves.

using System.Numerics;
using Aggrod.Client;
using Aggrod.V1;

using var client = new PlayerClient(new ClientOptions
{
    Address = args.FirstOrDefault() ?? "http://127.0.0.1:50051",
    Token = Environment.GetEnvironmentVariable("AGGROD_TOKEN") ?? "",
    Player = "Ada",
    PlayerClass = "hunter",
});
client.Events.Joined += snapshot => Console.WriteLine($"In {snapshot.Zone}.");
client.Events.Reconnecting += why => Console.WriteLine($"Trying again. {why}");
client.Events.Hit += (victim, hit) => Console.WriteLine($"{victim.State.Name} takes {hit.Damage}.");
client.Events.Died += (victim, died) =>
{
    if (died.CreditId != client.World.Me?.Id) return;
    Console.WriteLine($"Ada has killed {victim.State.Name}.");
    client.Leave();
};

for (var frame = 0; client.State != ClientState.Ended; frame++)
{
    client.Poll();
    if (frame % 15 == 0 && client.World.Me is { } me) Hunt(me);
    Thread.Sleep(16);
}
if (client.Failure != null) Console.Error.WriteLine(client.Failure);
return client.Failure == null ? 0 : 1;

void Hunt(Actor me)
{
    var prey = client.World.Actors.Values
        .Where(other => other.IsAlive && other.State.Relation != Relation.Ally)
        .MinBy(other => Vector3.Distance(me.Position, other.Position));
    if (prey == null) return;
    client.Attack(prey.Id, reply =>
    {
        if (reply.Refusal is Refusal.OutOfRange or Refusal.NoSightLine or Refusal.InSafeArea) client.MoveTo(prey.Position);
    });
}
