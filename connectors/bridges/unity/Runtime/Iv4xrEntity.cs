using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Iv4xr.Scenes
{
/// <summary>Tags an object that agents can see, while it is active.</summary>
[DisallowMultipleComponent]
public sealed class Iv4xrEntity : MonoBehaviour
{
    private static readonly List<Iv4xrEntity> All = new List<Iv4xrEntity>();

    [Tooltip("What specs call it; unique. If empty, the object's name.")]
    public string id = "";

    public string type = "thing";

    [Tooltip(
        "It blocks the way while it has an enabled collider that is no trigger, and is not baked into the NavMesh.")]
    public bool solid;

    [Tooltip("It moves by itself.")]
    public bool mobile;

    [Tooltip("Touching it does harm.")]
    public bool hazard;

    [Tooltip("Touching or using it raises the agent's property 'health'.")]
    public bool healing;

    internal string Id => string.IsNullOrEmpty(id) ? name : id;

    internal IUsable Usable => GetComponents<IUsable>().FirstOrDefault();

    /// <summary>Sorted, so that a seed gives the same replies whatever order the objects woke in.</summary>
    internal static IDictionary<string, Iv4xrEntity> ById()
    {
        var entities = new SortedDictionary<string, Iv4xrEntity>(StringComparer.Ordinal);
        foreach (Iv4xrEntity entity in All)
        {
            if (entities.ContainsKey(entity.Id))
            {
                throw new InvalidOperationException($"two objects have the id '{entity.Id}'; give each its own");
            }
            entities[entity.Id] = entity;
        }
        return entities;
    }

    /// <summary>A trigger is often far larger than its object, so it counts only for a hazard, or if there is no other
    /// collider.</summary>
    internal Bounds Box()
    {
        List<Collider> colliders = Colliders();
        if (!hazard && colliders.Exists(each => !each.isTrigger))
        {
            colliders.RemoveAll(each => each.isTrigger);
        }
        List<Bounds> parts = colliders.Count > 0
                                 ? colliders.ConvertAll(each => each.bounds)
                                 : GetComponentsInChildren<Renderer>().Select(each => each.bounds).ToList();
        Bounds box = parts.Count > 0 ? parts[0] : new Bounds(transform.position, Vector3.zero);
        parts.ForEach(part => box.Encapsulate(part));
        return box;
    }

    internal Entity Describe(Bounds box)
    {
        var entity =
            new Entity(Id, type, new Point(box.center.x, box.min.y, box.center.z)) { Size = box.size.ToPoint() };
        entity.Roles |= solid && Colliders().Exists(each => !each.isTrigger) ? Roles.Solid : Roles.None;
        entity.Roles |= mobile ? Roles.Mobile : Roles.None;
        entity.Roles |= hazard ? Roles.Hazard : Roles.None;
        entity.Roles |= healing ? Roles.Healing : Roles.None;
        entity.Roles |= Usable != null ? Roles.Usable : Roles.None;
        Array.ForEach(GetComponents<IReporter>(), reporter => reporter.Report(entity.Properties));
        return entity;
    }

    private List<Collider> Colliders() => GetComponentsInChildren<Collider>().Where(each => each.enabled).ToList();

    private void OnEnable() => All.Add(this);

    private void OnDisable() => All.Remove(this);
}
}
