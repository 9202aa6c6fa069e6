export const guide = {
  about: {
    title: 'About Clearwater',
    privacy: 'Clearwater never uses the network. Your games stay on this computer.',
  },
} as const;
