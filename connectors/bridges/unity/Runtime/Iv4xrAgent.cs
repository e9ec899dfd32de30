using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Iv4xr.Scenes
{
/// <summary>
/// A character that tests may play, by its CharacterController or else its NavMeshAgent. For any other, override
/// <see cref="Shape"/> and <see cref="Move"/>.
/// </summary>
[DisallowMultipleComponent]
public class Iv4xrAgent : MonoBehaviour
{
    internal static readonly List<Iv4xrAgent> All = new List<Iv4xrAgent>();

    private const float EyeShare = 0.9f;

    [Tooltip("What specs call it. If empty, the object's name.")]
    public string id = "";

    public float speed = 4;
    public float sight = 10;
    public float reach = 1.5f;

    [Tooltip("The layers whose colliders block sight.")]
    public LayerMask opaqueLayers = Physics.DefaultRaycastLayers;

    [Tooltip("Scripts that move it by the player's input. They are off while a runner is connected.")]
    public Behaviour[] inputScripts = Array.Empty<Behaviour>();

    private readonly List<Behaviour> switchedOff = new List<Behaviour>();
    private Eyes eyes;
    private float fallSpeed;

    /// <summary>Clear it when the character dies, and keep the object active.</summary>
    public bool Alive { get; set; } = true;

    internal string Id => string.IsNullOrEmpty(id) ? name : id;

    internal Vector3? Aim { get; set; }

    internal Vector3 Eye => Feet + Vector3.up * (EyeShare * Shape().size.y);

    private Vector3 Feet
    {
        get {
            Bounds shape = Shape();
            return new Vector3(shape.center.x, shape.min.y, shape.center.z);
        }
    }

    private Eyes Eyes => eyes ?? (eyes = new Eyes(this));

    /// <summary>The bounds of its body, in world space.</summary>
    protected virtual Bounds Shape()
    {
        Vector3 scale = transform.lossyScale;
        if (TryGetComponent(out CharacterController controller))
        {
            // The controller's skin width keeps it off walls and the floor.
            float width = 2 * (controller.radius * scale.x + controller.skinWidth);
            float height = controller.height * scale.y + 2 * controller.skinWidth;
            return new Bounds(transform.TransformPoint(controller.center), new Vector3(width, height, width));
        }
        NavMeshAgent walker = Walker();
        return new Bounds(
            transform.position + Vector3.up * ((walker.height / 2 - walker.baseOffset) * scale.y),
            new Vector3(2 * walker.radius * scale.x, walker.height * scale.y, 2 * walker.radius * scale.x));
    }

    /// <summary>Moves it by this offset in this frame. It is also called at rest, to apply gravity.</summary>
    protected virtual void Move(Vector3 stride)
    {
        if (!TryGetComponent(out CharacterController controller))
        {
            Walker().Move(stride);
        }
        else if (controller.enabled)
        {
            fallSpeed = (controller.isGrounded ? 0 : fallSpeed) + Physics.gravity.y * Time.deltaTime;
            controller.Move(stride + Vector3.up * (fallSpeed * Time.deltaTime));
        }
    }

    protected virtual void OnEnable() => All.Add(this);

    protected virtual void OnDisable() => All.Remove(this);

    protected virtual void Update()
    {
        if (!Driver.Connected)
        {
            switchedOff.FindAll(script => script != null).ForEach(script => script.enabled = true);
            switchedOff.Clear();
            return;
        }
        foreach (Behaviour script in Array.FindAll(inputScripts, each => each != null && each.enabled))
        {
            script.enabled = false;
            switchedOff.Add(script);
        }
        Vector3 way = Alive && Aim != null ? Aim.Value - Feet : Vector3.zero;
        way.y = 0;
        if (way.magnitude > 0.01f && Time.deltaTime > 0)
        {
            transform.rotation = Quaternion.LookRotation(way);
        }
        Move(Vector3.ClampMagnitude(way, speed * Time.deltaTime));
    }

    internal Body Body()
    {
        Vector3 size = Shape().size;
        var body = new Body { Radius = size.x / 2, Height = size.y, EyeHeight = EyeShare * size.y };
        body.Sight = sight;
        body.Reach = reach;
        body.Speed = speed;
        return body;
    }

    internal View Look()
    {
        var view = new View(Feet.ToPoint()) { Alive = Alive };
        Array.ForEach(GetComponents<IReporter>(), reporter => reporter.Report(view.Properties));
        Eyes.Fill(view);
        return view;
    }

    /// <summary>A use never goes through a wall, or a test could pass where no player can.</summary>
    internal bool Reaches(Iv4xrEntity entity)
    {
        Bounds box = entity.Box();
        return Alive && DistanceTo(box) <= reach && Eyes.Sees(box, entity.transform);
    }

    /// <summary>The distance is from the nearest point between its feet and its eyes.</summary>
    internal float DistanceTo(Bounds box)
    {
        Vector3 spine = Feet;
        spine.y = Mathf.Clamp(box.center.y, spine.y, Eye.y);
        return (box.ClosestPoint(spine) - spine).magnitude;
    }

    private NavMeshAgent Walker()
    {
        if (!TryGetComponent(out NavMeshAgent walker))
        {
            throw new InvalidOperationException($"the agent '{Id}' needs a CharacterController or a NavMeshAgent");
        }
        return walker;
    }
}
}
