// A crowd on terrain: waypoints, ground heights, paces and separation.
using System;
using System.Threading.Tasks;
using static Footwork.Tests.Program;

namespace Footwork.Tests
{
    static class TerrainTests
    {
        public static void ACrowdPassesAWaypointOnTheGroundThatItIsGiven()
        {
            var config = new Config(Axes.Unreal);
            using var crowd = new Crowd(config, 1);
            var state = new State(default);
            crowd.Add(state);
            state.SetGroundHeight(config, 4);
            crowd.SetGroundHeights(0, new[] { 4.0 });
            Check(crowd[0] == state && state.Position.Z == 4);

            crowd.SetPace(0, 2, 20, 30);
            Check(crowd.GetPace(0) == (2, 20, 30, true));
            crowd.SetWaypoint(0, new Position(1, 0, 0));
            Check(crowd.GetTargetKind(0) == TargetKind.Waypoint);
            crowd.SetApproach(0, new Vec2(0, 1));
            Check(crowd.GetApproach(0).Y == 1);
            var events = new Events[1];
            crowd.Step(Duration.FromSeconds(1), default, events);
            Check(events[0].Arrived && crowd.GetTargetKind(0) == TargetKind.None);
            Near(crowd[0].Velocity.X, 2);
            crowd.ClearPace(0);
            Check(!crowd.GetPace(0).Own);
        }

        public static void SeparationIsTheSameInOneCallAndOnThreads()
        {
            var config = new Config(Axes.Unreal);
            Position[] positions = { default, new Position(0.5, 0, 0) };
            Footprint[] footprints = { new(0.5f, 3), new(0.5f) };
            using var crowd = new Crowd(config, 2);
            Array.ForEach(positions, position => crowd.Add(new State(position)));
            crowd.Separate(footprints);
            Near(crowd[1].Position.X, 0.875);
            Throws<ArgumentException>("footprints", () => crowd.Separate(new Footprint[1]));

            var separation = new Separation(2);
            separation.FindNeighbours(config, positions, footprints);
            for (int pass = 0; pass < Separation.Passes; ++pass)
                Parallel.For(0, 2, part => separation.PushApart(pass, part, 2));
            var pushes = new Vec3[2];
            separation.Read(0, pushes);
            Near(pushes[1].X, 0.375);
            Throws<ArgumentOutOfRangeException>("pass", () => separation.PushApart(Separation.Passes));
        }
    }
}
