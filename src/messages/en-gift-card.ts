export const giftCard = {
  description: 'Gift card for {cinema}',
  subject: 'Your gift card for {cinema}',
  heading: 'A gift card for you',
  howToUse:
    'You have {amount} to spend on tickets at {cinema}. Enter the code when you pay online, or show it at the box office.',
  code: 'Code',
  balance: 'Balance',
  seeShows: 'See what’s on',
  keepSafe: 'Anyone who has the code can spend it. If you lose it, we can stop and replace it.',
};
