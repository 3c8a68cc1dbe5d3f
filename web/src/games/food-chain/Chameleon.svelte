<!-- Noto Emoji has no chameleon, and its lizard weighs as much as all of this board's other pictures together. -->
<svg class="icon" viewBox="0 0 128 128" width="1em" height="1em" aria-hidden="true">
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path stroke="#8a5b51" stroke-width="7" d="m44 93 78-7" />
    <path stroke="#2e8b3d" stroke-width="8" d="m62 68 7 11-4 11m29-24 8 9-2 12" />
    <path stroke="#5cb945" stroke-width="11" d="M32 60C8 74 6 108 27 116c19 6 28-16 14-21-7-2-11 3-9 7" />
    <path
      fill="#5cb945"
      d="M24 60c6-26 30-40 56-30l4-16c20 4 36 18 41 38-3 11-16 15-29 14-16 12-44 12-62 2z"
    />
    <path stroke="#d8e64f" stroke-width="5" d="M42 44q5 7 3 14m11-23q6 10 3 21m11-22q6 9 4 19" />
    <path stroke="#5cb945" stroke-width="8" d="m46 68 9 11-4 13m31-26-3 11 7 12" />
    <path stroke="#1f6b2e" stroke-width="2.5" d="M123 53q-12 6-24 1" />
  </g>
  <circle cx="101" cy="39" r="9" fill="#d8e64f" />
  <circle cx="103" cy="39" r="4" fill="#222" />
</svg>
