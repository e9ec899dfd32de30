using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Iv4xr.Scenes
{
/// <summary>An agent's sight in all directions, by ray casts.</summary>
internal sealed class Eyes
{
    /// <summary>Rays stop this short of their target, so as not to hit the floor or wall that it lies on.</summary>
    private const float Margin = 0.02f;

    private readonly Iv4xrAgent agent;
    private readonly IDictionary<string, Bounds> lastSeen =
        new SortedDictionary<string, Bounds>(StringComparer.Ordinal);

    public Eyes(Iv4xrAgent agent)
    {
        this.agent = agent;
    }

    public void Fill(View view)
    {
        IDictionary<string, Iv4xrEntity> entities = Iv4xrEntity.ById();
        foreach (Iv4xrEntity entity in entities.Values.Where(each => each.gameObject != agent.gameObject))
        {
            Bounds box = entity.Box();
            if (Sees(box, entity.transform))
            {
                lastSeen[entity.Id] = box;
                view.Entities.Add(entity.Describe(box));
            }
        }
        foreach (KeyValuePair<string, Bounds> known in lastSeen)
        {
            if (!entities.ContainsKey(known.Key) && Sees(known.Value, null))
            {
                view.Gone.Add(known.Key);
            }
        }
        // Otherwise each look would get slower in a game that keeps spawning objects.
        foreach (string id in view.Gone)
        {
            lastSeen.Remove(id);
        }
    }

    public bool Sees(Bounds box, Transform target)
    {
        Vector3 eye = agent.Eye;
        Vector3[] spots = { box.center, box.ClosestPoint(eye), new Vector3(box.center.x, box.max.y, box.center.z) };
        return agent.DistanceTo(box) <= agent.sight && spots.Any(spot => IsClear(eye, spot, target));
    }

    private bool IsClear(Vector3 eye, Vector3 spot, Transform target)
    {
        Vector3 ray = spot - eye;
        if (ray.magnitude <= Margin)
        {
            return true;
        }
        RaycastHit[] hits = Physics.RaycastAll(
            eye, ray.normalized, ray.magnitude - Margin, agent.opaqueLayers, QueryTriggerInteraction.Ignore);
        IEnumerable<Transform> parts = hits.Select(hit => hit.collider.transform);
        return parts.All(part => part.IsChildOf(agent.transform) || (target != null && part.IsChildOf(target)));
    }
}
}
