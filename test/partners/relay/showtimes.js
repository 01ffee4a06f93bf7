// What a partner's Relay app would declare. Only relay-compiler reads this file.
import { graphql } from 'relay-runtime';

export const firstScreen = graphql`
  query showtimesQuery($cinemaId: ID!, $movieId: ID!) {
    ...showtimes_all
    cinema(id: $cinemaId) {
      ...showtimes_cinema
    }
    movie(id: $movieId) {
      title
    }
  }
`;

export const allShows = graphql`
  fragment showtimes_all on Query
  @refetchable(queryName: "AllShowsQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 2 }, after: { type: "String" }) {
    shows(first: $first, after: $after) @connection(key: "all_shows") {
      edges {
        node {
          id
        }
      }
    }
  }
`;

export const cinemaShows = graphql`
  fragment showtimes_cinema on Cinema
  @refetchable(queryName: "CinemaShowsQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 2 }, after: { type: "String" }) {
    shows(first: $first, after: $after) @connection(key: "cinema_shows") {
      edges {
        node {
          id
          ...showtimes_show
        }
      }
    }
  }
`;

export const show = graphql`
  fragment showtimes_show on Show @refetchable(queryName: "ShowQuery") {
    startsAt
    language
    priceRange {
      min {
        amount
      }
    }
  }
`;

export const bookings = graphql`
  query showtimesBookingsQuery {
    viewer {
      role
    }
    myBookings(first: 10) @connection(key: "my_myBookings") {
      edges {
        node {
          ...showtimes_booking
        }
      }
    }
  }
`;

export const booking = graphql`
  fragment showtimes_booking on Booking @refetchable(queryName: "BookingQuery") {
    status
  }
`;

export const hold = graphql`
  mutation showtimesHoldMutation($input: HoldSeatsInput!) {
    holdSeats(input: $input) {
      ... on Hold @alias(as: "hold") {
        expiresAt
      }
      ... on Refusal @alias(as: "refusal") {
        code
      }
    }
  }
`;

export const seats = graphql`
  subscription showtimesSeatsSubscription($showId: ID!) {
    seatMap(showId: $showId) {
      kind
    }
  }
`;
