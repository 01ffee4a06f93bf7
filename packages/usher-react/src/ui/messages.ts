export const UI = {
  pageLoading: 'Loading',
  youAreOffline: 'You’re offline',
  youAreOfflineHelp: 'This page will load as soon as you’re connected again.',
  unreachable: 'We can’t reach the box office',
  unreachableHelp: 'We’ll keep trying, and this page will load as soon as we get through.',
  tryAgain: 'Try again now',
  unanswered: 'We couldn’t reach the box office. Check your connection, and try again.',

  crashed: 'Something went wrong',
  crashedHelp: 'Any seats that you were holding or have booked are still yours.',
  reload: 'Load the page again',
};
