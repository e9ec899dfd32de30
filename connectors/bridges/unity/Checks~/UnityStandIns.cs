// Just enough of the shape of Unity's API for the Runtime folder to compile. Nothing here works, so a clean compile
// proves only that the code fits these declarations, and nothing about how it behaves in the engine.
#pragma warning disable 626, 660, 661, 824, 67
using System;

namespace UnityEngine
{
public class Object
{
    public string name { get; set; }
    public static extern void Destroy(Object victim);
    public static extern void DontDestroyOnLoad(Object survivor);
}

public sealed class GameObject : Object
{
    public extern GameObject(string name);
    public SceneManagement.Scene scene { get; }
    public T AddComponent<T>()
        where T : Component
    {
        return null;
    }
}

public class Component : Object
{
    public GameObject gameObject { get; }
    public Transform transform { get; }
    public extern bool TryGetComponent<T>(out T found);
    public extern T[] GetComponents<T>();
    public extern T[] GetComponentsInChildren<T>();
}

public class Behaviour : Component
{
    public bool enabled { get; set; }
}

public class MonoBehaviour : Behaviour
{
}

public class Transform : Component
{
    public Vector3 position { get; set; }
    public Quaternion rotation { get; set; }
    public Vector3 lossyScale { get; }
    public extern Vector3 TransformPoint(Vector3 local);
    public extern bool IsChildOf(Transform ancestor);
}

public class Renderer : Component
{
    public Bounds bounds { get; }
}

public class Collider : Component
{
    public bool enabled { get; set; }
    public bool isTrigger { get; set; }
    public Bounds bounds { get; }
}

public enum CollisionFlags
{
    None
}

public class CharacterController : Collider
{
    public float radius { get; set; }
    public float height { get; set; }
    public float skinWidth { get; set; }
    public Vector3 center { get; set; }
    public bool isGrounded { get; }
    public extern CollisionFlags Move(Vector3 by);
}

public struct Vector3
{
    public float x, y, z;
    public extern Vector3(float x, float y, float z);
    public static Vector3 zero { get; }
    public static Vector3 up { get; }
    public float magnitude { get; }
    public extern Vector3 normalized { get; }
    public static extern Vector3 ClampMagnitude(Vector3 of, float most);
    public static extern Vector3 operator +(Vector3 left, Vector3 right);
    public static extern Vector3 operator -(Vector3 left, Vector3 right);
    public static extern Vector3 operator *(Vector3 left, float right);
}

public struct Quaternion
{
    public static extern Quaternion LookRotation(Vector3 ahead);
}

public struct Bounds
{
    public extern Bounds(Vector3 center, Vector3 size);
    public Vector3 center { get; set; }
    public Vector3 size { get; set; }
    public Vector3 min { get; set; }
    public Vector3 max { get; set; }
    public extern void Encapsulate(Bounds other);
    public extern Vector3 ClosestPoint(Vector3 to);
}

public struct Rect
{
    public extern Rect(float x, float y, float width, float height);
}

public struct Mathf
{
    public static extern float Clamp(float value, float least, float most);
}

public struct LayerMask
{
    public static extern implicit operator int(LayerMask mask);
    public static extern implicit operator LayerMask(int bits);
}

public struct RaycastHit
{
    public Collider collider { get; }
}

public enum QueryTriggerInteraction
{
    Ignore
}

public static class Physics
{
    public const int DefaultRaycastLayers = -5;
    public static Vector3 gravity { get; set; }
    public static extern void SyncTransforms();
    public static extern RaycastHit[] RaycastAll(Vector3 start, Vector3 way, float length, int layers,
                                                 QueryTriggerInteraction triggers);
}

public static class Time
{
    public static float deltaTime { get; }
    public static float unscaledDeltaTime { get; }
    public static float fixedDeltaTime { get; set; }
    public static float captureDeltaTime { get; set; }
    public static float timeScale { get; set; }
}

public static class Random
{
    public static extern void InitState(int seed);
}

public enum LogType
{
    Warning,
    Log,
    Exception
}

public static class Debug
{
    public static bool isDebugBuild { get; }
    public static extern void Log(object message);
}

public static class Application
{
    public delegate void LogCallback(string message, string stack, LogType type);
    public static event LogCallback logMessageReceivedThreaded;
    public static string productName { get; }
    public static bool isBatchMode { get; }
    public static bool runInBackground { get; set; }
    public static int targetFrameRate { get; set; }
    public static extern bool CanStreamedLevelBeLoaded(string scene);
}

public static class QualitySettings
{
    public static int vSyncCount { get; set; }
}

public static class SystemInfo
{
    public static Rendering.GraphicsDeviceType graphicsDeviceType { get; }
}

public sealed class Camera : Behaviour
{
    public static Camera main { get; }
    public RenderTexture targetTexture { get; set; }
    public extern void Render();
}

public class RenderTexture : Object
{
    public static RenderTexture active { get; set; }
    public static extern RenderTexture GetTemporary(int width, int height, int depth);
    public static extern void ReleaseTemporary(RenderTexture texture);
}

public enum TextureFormat
{
    RGB24
}

public sealed class Texture2D : Object
{
    public extern Texture2D(int width, int height, TextureFormat format, bool mipmaps);
    public extern void ReadPixels(Rect area, int x, int y);
}

public static class ImageConversion
{
    public static extern byte[] EncodeToPNG(this Texture2D texture);
}

public sealed class DisallowMultipleComponent : Attribute
{
}

public sealed class DefaultExecutionOrder : Attribute
{
    public extern DefaultExecutionOrder(int order);
}

public sealed class AddComponentMenu : Attribute
{
    public extern AddComponentMenu(string path);
}

public sealed class TooltipAttribute : Attribute
{
    public extern TooltipAttribute(string text);
}
}

namespace UnityEngine.Rendering
{
public enum GraphicsDeviceType
{
    Null
}
}

namespace UnityEngine.SceneManagement
{
public struct Scene
{
    public string path { get; }
    public static extern bool operator ==(Scene left, Scene right);
    public static extern bool operator !=(Scene left, Scene right);
}

public static class SceneManager
{
    public static extern Scene GetActiveScene();
    public static extern void LoadScene(string scene);
}
}

namespace UnityEngine.AI
{
public struct NavMeshTriangulation
{
    public Vector3[] vertices;
    public int[] indices;
}

public struct NavMeshBuildSettings
{
    public float agentRadius { get; set; }
}

public struct NavMeshHit
{
    public Vector3 position { get; set; }
}

public sealed class NavMeshPath
{
    public extern Vector3[] corners { get; }
}

public static class NavMesh
{
    public const int AllAreas = -1;
    public static extern bool CalculatePath(Vector3 sourcePosition, Vector3 targetPosition, int areaMask,
                                            NavMeshPath path);
    public static extern bool Raycast(Vector3 sourcePosition, Vector3 targetPosition, out NavMeshHit hit, int areaMask);
    public static extern NavMeshTriangulation CalculateTriangulation();
    public static extern NavMeshBuildSettings GetSettingsByIndex(int index);
}

public sealed class NavMeshAgent : Behaviour
{
    public float radius { get; set; }
    public float height { get; set; }
    public float baseOffset { get; set; }
    public extern void Move(Vector3 by);
}

public sealed class NavMeshObstacle : Behaviour
{
    public bool carving { get; set; }
}
}
