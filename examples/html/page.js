// The embed needs no script of yours. This one shows how a page can follow a sale.
const status = document.querySelector('output');

document.addEventListener('usher-selection', ({ detail }) => {
  status.value = detail.seats.join(', ');
});

document.addEventListener('usher-booking', () => {
  status.value = 'Enjoy the film!';
});
