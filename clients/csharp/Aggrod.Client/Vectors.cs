using System;
using System.Numerics;
using Aggrod.V1;

namespace Aggrod.Client
{
    /// <summary>Between the protocol's points and ones that can be added and measured.</summary>
    public static class Vectors
    {
        public static Vector3 ToVector(this Vec3? point) => point == null ? default : new Vector3(point.X, point.Y, point.Z);

        public static Vec3 ToVec3(this Vector3 point) => new() { X = point.X, Y = point.Y, Z = point.Z };

        /// <summary>From x towards z, or null for a way that is too short to have a direction.</summary>
        internal static float? Degrees(this Vector3 way) =>
            way.X * way.X + way.Z * way.Z < 1e-8f ? null : MathF.Atan2(way.Z, way.X) * (180 / MathF.PI);
    }
}
