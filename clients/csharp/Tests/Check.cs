using System.Numerics;
using System.Runtime.CompilerServices;

namespace Aggrod.Client.Tests;

internal static class Check
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new InvalidOperationException($"not so: {what}");
    }

    public static void Equal<T>(T wanted, T found, [CallerArgumentExpression(nameof(found))] string what = "") =>
        That(Equals(wanted, found), $"{what} is {wanted}; found {found}");

    public static void Near(double wanted, double found, double slack, [CallerArgumentExpression(nameof(found))] string what = "") =>
        That(Math.Abs(wanted - found) <= slack, $"{what} is {wanted}; found {found}");

    public static void Near(Vector3 wanted, Vector3 found, double slack, [CallerArgumentExpression(nameof(found))] string what = "") =>
        That(Vector3.Distance(wanted, found) <= slack, $"{what} is {wanted}; found {found}");

    public static void SameSet<T>(IEnumerable<T> wanted, IEnumerable<T> found, [CallerArgumentExpression(nameof(found))] string what = "") =>
        Equal(string.Join(", ", wanted.Order()), string.Join(", ", found.Order()), what);

    public static void Throws<T>(string words, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words, StringComparison.Ordinal))
        {
            return;
        }
        That(false, $"it throws \"{words}\"");
    }
}
